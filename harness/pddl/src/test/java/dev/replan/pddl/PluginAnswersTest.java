package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

/** A planner in this process that is not Replan's own is believed no more than a program. */
class PluginAnswersTest {
  private static final Path TASK = Path.of("src/test/resources/edge-cases/upper-case");

  private record Plugin(String name, Solver solver) implements Planner {
    @Override
    public Solver prepare(Task task) {
      return solver;
    }
  }

  @Test
  void itsFalseClaimIsRefuted() {
    Solver denies = (from, budget) -> new Answer.Unsolvable("no way", Effort.NONE);
    assertThat(solve(denies, Budget.unlimited())).isInstanceOf(Result.FalseClaim.class);
  }

  @Test
  void oneThatCannotBeStoppedHasFailed() {
    Semaphore end = new Semaphore(0);
    Solver deaf =
        (from, budget) -> {
          end.acquireUninterruptibly();
          return new Answer.GaveUp(Answer.Limit.TIME, Effort.NONE);
        };
    Result result =
        PddlSolver.unchecked(
            new Plugin("plugin", deaf),
            TASK.resolve("domain.pddl"),
            TASK.resolve("problem.pddl"),
            Budget.unlimited().withTime(Duration.ofMillis(500)),
            Duration.ofMillis(100));
    end.release();
    assertThat(result.toString()).contains("Failed", "past its time limit");
  }

  private static Result solve(Solver solver, Budget budget) {
    return PddlSolver.solve(
        new Plugin("plugin", solver),
        TASK.resolve("domain.pddl"),
        TASK.resolve("problem.pddl"),
        budget,
        warning -> {});
  }
}
