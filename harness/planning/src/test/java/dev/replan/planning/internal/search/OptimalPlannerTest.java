package dev.replan.planning.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.testing.Dijkstra;
import dev.replan.planning.testing.RandomTasks;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptimalPlannerTest {
  @ParameterizedTest
  @CsvSource({"1, 2000", "1.5, 400"})
  void costsAtMostTheWeightTimesDijkstra(String weight, int tasks) {
    int solved = 0;
    for (int seed = 0; seed < tasks; seed++) {
      Task task = RandomTasks.mixed(seed);
      Solver solver = new OptimalPlanner().configure(Map.of("weight", weight)).prepare(task);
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
              .isBetween(least.getAsDouble(), least.getAsDouble() * Double.parseDouble(weight));
          solved++;
        }
        state = RandomTasks.disturb(task, state, random);
      }
    }
    assertThat(solved).isBetween(tasks, 5 * tasks / 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.5", "-1", "1,5", "NaN", "Infinity", "2f", "", "1001"})
  void refusesABadWeight(String weight) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new OptimalPlanner().configure(Map.of("weight", weight)))
        .withMessageContaining("from 1 to 1000");
  }
}
