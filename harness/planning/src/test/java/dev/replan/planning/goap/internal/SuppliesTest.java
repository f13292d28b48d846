package dev.replan.planning.goap.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.testing.Dijkstra;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SuppliesTest {
  @Test
  void aGoalThatIsSaidToFallShortHasNoPlan() {
    Random random = new Random(7);
    int refuted = 0;
    for (int i = 0; i < 1_000; i++) {
      Task task = barter(random);
      ReachableValues values = new ReachableValues(task, task.initial());
      if (values.allows(task.goal()) && values.fallsShort(task, task.actions(), task.facts())) {
        refuted++;
        assertThat(Dijkstra.cheapest(task, task.initial())).as("task %d", i).isEmpty();
      }
    }
    assertThat(refuted).isGreaterThan(50);
  }

  private static Task barter(Random random) {
    TaskBuilder domain = Task.domain("barter");
    List<IntFact> goods = domain.counters("good", List.of(1, 2, 3, 4), -1, 7).all();
    goods.forEach(good -> domain.initially(good.set(random.nextInt(4))));
    for (int i = 0; i < 4; i++) {
      IntFact given = goods.get(random.nextInt(4));
      IntFact got = goods.get(random.nextInt(4));
      ActionBuilder swap = domain.action("swap " + i);
      swap.causes(
          random.nextInt(6) == 0 ? given.addClamped(-1) : given.add(-1 - random.nextInt(2)));
      swap.causes(random.nextInt(6) == 0 ? got.set(3) : got.add(1 + random.nextInt(2)));
    }
    return domain.goal(goods.get(0).atLeast(4 + random.nextInt(4))).build();
  }
}
