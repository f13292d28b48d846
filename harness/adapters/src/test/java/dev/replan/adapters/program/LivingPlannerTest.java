package dev.replan.adapters.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.adapters.internal.SmallTasks;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LivingPlannerTest {
  /** Its second call waits for a file, and its fourth is its last. */
  private static final String SCRIPT =
      """
      echo $$ >>"$1/starts"
      id=0
      while read -r message; do
        id=$((id + 1))
        [ $id = 3 ] && until [ -e "$1/go" ]; do sleep 0.01; done
        [ $id = 5 ] && echo "out of ideas" >&2 && exit 3
        echo "{\\"id\\": $id, \\"protocol\\": 1, \\"plan\\": [\\"(GO-1)\\"], \\"units\\": $id}"
      done
      """;

  @TempDir Path folder;

  @Test
  void oneProcessOutlivesALateAnswerAndAnotherFollowsItsDeath() throws IOException {
    Files.writeString(folder.resolve("p.sh"), SCRIPT);
    ProgramPlanner planner =
        Fixtures.define(folder, "{command: [sh, p.sh, '{here}'], alive: true}");
    Task task = SmallTasks.corridor(1);
    try (Solver solver = planner.prepare(task)) {
      assertThat(solver.solve(task.initial(), Budget.unlimited()))
          .isInstanceOf(Answer.Solved.class);
      assertThat(solver.solve(task.initial(), Budget.unlimited().withTime(Duration.ofMillis(1))))
          .isInstanceOf(Answer.GaveUp.class);
      Files.createFile(folder.resolve("go"));
      assertThat(solver.solve(task.initial(), Budget.unlimited()).effort().evaluations())
          .isEqualTo(4);
      assertThat(Fixtures.words(solver.solve(task.initial(), Budget.unlimited())))
          .isEqualTo("failed: the program exited with 3; it printed: out of ideas");
      assertThat(solver.solve(task.initial(), Budget.unlimited()))
          .isInstanceOf(Answer.Solved.class);
    } finally {
      planner.stop();
    }

    List<String> started = Files.readAllLines(folder.resolve("starts"));
    assertThat(started).hasSize(2).allMatch(pid -> ProcessHandle.of(Long.parseLong(pid)).isEmpty());
  }
}
