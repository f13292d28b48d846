package dev.replan.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Answer;
import dev.replan.planning.Task;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CraftingGoalsTest {
  @Test
  void everyGoalGetsAPlanNearTheBestKnownInEitherForm() throws IOException {
    List<CraftingGoals.Trial> trials = CraftingGoals.trials();
    assertThat(trials).hasSize(9 * 2 * 2);
    for (CraftingGoals.Trial trial : trials) {
      Task task = trial.tasks().get();
      Answer.Solved solved = (Answer.Solved) trial.solve(task);
      double allowed = solved.provedCheapest() ? 1 : 1.15;
      assertThat(solved.plan().findFlaw(task, task.initial())).isEmpty();
      assertThat(solved.plan().cost(task, task.initial()))
          .as("%s", trial)
          .isLessThanOrEqualTo(allowed * trial.bestKnown());
      assertThat(solved.effort().evaluations()).as("%s", trial).isLessThan(40_000);
    }
  }
}
