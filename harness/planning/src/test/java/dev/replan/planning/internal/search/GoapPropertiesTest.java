package dev.replan.planning.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.testing.Dijkstra;
import dev.replan.planning.testing.RandomTasks;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class GoapPropertiesTest {
  @Test
  void agreesWithDijkstraWhileTheWorldChanges() {
    for (int seed = 0; seed < 2000; seed++) {
      Task task = seed % 3 == 0 ? RandomTasks.strips(seed) : RandomTasks.mixed(seed);
      Solver solver = new GoapPlanner().prepare(task);
      SplittableRandom random = new SplittableRandom(seed);
      State state = task.initial();
      for (int call = 0; call < 6; call++) {
        Answer answer = solver.solve(state, Budget.unlimited());
        if (answer instanceof Answer.Solved solved) {
          assertThat(solved.plan().findFlaw(task, state)).as(task.name()).isEmpty();
        } else {
          assertThat(answer).as(task.name()).isInstanceOf(Answer.Unsolvable.class);
          assertThat(Dijkstra.cheapest(task, state)).as(task.name()).isEmpty();
        }
        state = RandomTasks.disturb(task, state, random);
      }
    }
  }
}
