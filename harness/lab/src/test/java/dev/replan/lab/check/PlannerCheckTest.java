package dev.replan.lab.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.search.GoapPlanner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class PlannerCheckTest {
  private static final Planner GOAP = new GoapPlanner();

  private record Custom(String name, Function<Task, Solver> solvers) implements Planner {
    @Override
    public Solver prepare(Task task) {
      return solvers.apply(task);
    }
  }

  @Test
  void findsAPlannerThatIgnoresItsStart() throws InterruptedException {
    assertThat(faults(task -> (from, budget) -> GOAP.prepare(task).solve(task.initial(), budget)))
        .anyMatch(fault -> fault.startsWith("another start: the plan is invalid: step 1"))
        .noneMatch(fault -> fault.startsWith("solved"));
  }

  @Test
  void findsAPlannerThatIgnoresItsTimeLimit() throws InterruptedException {
    Solver endless =
        (from, budget) -> {
          while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
          }
          return new Answer.GaveUp(Answer.Limit.INTERRUPTED, Effort.NONE);
        };
    assertThat(faults(task -> task.name().equals("counter") ? endless : GOAP.prepare(task)))
        .singleElement()
        .asString()
        .startsWith("time limit: it ran on");
  }

  @Test
  void findsAPlannerThatReturnsNothing() throws InterruptedException {
    assertThat(faults(task -> (from, budget) -> null).get(0)).contains("solve returned null");
  }

  private static List<String> faults(Function<Task, Solver> solvers) throws InterruptedException {
    List<Finding> findings = new ArrayList<>();
    boolean sound =
        new PlannerCheck(
                new Custom("custom", solvers), Duration.ofMinutes(1), Duration.ofMillis(100))
            .run(findings::add);
    assertThat(sound).isFalse();
    return findings.stream()
        .filter(finding -> finding.verdict() == Finding.Verdict.WRONG)
        .map(finding -> finding.testCase() + ": " + finding.detail())
        .toList();
  }
}
