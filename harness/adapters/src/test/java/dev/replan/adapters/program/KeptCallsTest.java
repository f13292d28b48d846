package dev.replan.adapters.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class KeptCallsTest {
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theFirstFailureIsKeptBelowARelativeFolder(@TempDir Path folder) throws IOException {
    Path relative = Path.of("").toAbsolutePath().relativize(folder.resolve("run/failed-calls"));
    ProgramPlanner planner = Fixtures.script(folder, "exit 7").keepingFailuresIn(relative);
    TaskBuilder domain = Task.domain("lamp");
    BoolFact lit = domain.bool("lit");
    domain.action("light").causes(lit.set(true));
    Task task = domain.goal(lit.isTrue()).build();

    try (Solver solver = planner.prepare(task)) {
      assertThat(solver.solve(task.initial(), Budget.unlimited()))
          .isInstanceOf(Answer.Failed.class)
          .asString()
          .contains("files kept in failed-calls/mine/");
    }
  }
}
