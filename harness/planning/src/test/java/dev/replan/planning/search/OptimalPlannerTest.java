package dev.replan.planning.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Plan;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.testing.Dijkstra;
import dev.replan.planning.testing.RandomTasks;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptimalPlannerTest {
  @ParameterizedTest
  @CsvSource({"1, 20000000, 1500", "1, 0, 500", "1.5, 20000000, 400"})
  void costsAtMostTheWeightTimesDijkstra(double weight, int headStart, int tasks) {
    int solved = 0;
    for (int seed = 0; seed < tasks; seed++) {
      Task task = RandomTasks.mixed(seed);
      Solver solver =
          new SearchSolver(task, source -> OptimalPlanner.newSearch(source, weight, headStart));
      SplittableRandom random = new SplittableRandom(seed);
      State state = task.initial();
      for (int call = 0; call < 3; call++) {
        Answer answer = solver.solve(state, Budget.unlimited());
        OptionalDouble least = Dijkstra.cheapest(task, state);
        assertThat(answer)
            .as(task.name())
            .isInstanceOf(least.isPresent() ? Answer.Solved.class : Answer.Unsolvable.class);
        if (least.isPresent()) {
          Plan plan = ((Answer.Solved) answer).plan();
          assertThat(plan.findFlaw(task, state)).as(task.name()).isEmpty();
          assertThat(plan.cost(task, state))
              .as(task.name())
              .isBetween(least.getAsDouble(), least.getAsDouble() * weight);
          solved++;
        }
        state = RandomTasks.disturb(task, state, random);
      }
    }
    assertThat(solved).isBetween(tasks, 5 * tasks / 2);
  }

  @Test
  void aWeightTradesCostForEvaluations() {
    Planner hasty = new OptimalPlanner().configure(Map.of("weight", "5"));
    long saved = 0;
    for (int seed = 0; seed < 300; seed++) {
      Task task = RandomTasks.with(seed, Set.of(RandomTasks.Feature.COSTS));
      saved += evaluations(new OptimalPlanner(), task) - evaluations(hasty, task);
    }
    assertThat(saved).isPositive();
  }

  private static long evaluations(Planner planner, Task task) {
    return planner.prepare(task).solve(task.initial(), Budget.unlimited()).effort().evaluations();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.5", "-1", "1,5", "NaN", "Infinity", "2f", "", "1001"})
  void refusesABadWeight(String weight) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new OptimalPlanner().configure(Map.of("weight", weight)))
        .withMessageContaining("from 1 to 1000");
  }
}
