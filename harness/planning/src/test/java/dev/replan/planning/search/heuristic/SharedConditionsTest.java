package dev.replan.planning.search.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.greedy.CompiledTask;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The trees that test what many actions need only once, against one test for each action. */
class SharedConditionsTest {
  private static final int FLAGS = 14;

  /** Many actions over few flags, so that their conditions overlap deeply. */
  private static Task crowded(SplittableRandom random) {
    TaskBuilder builder = Task.builder("crowded");
    List<BoolFact> flags = IntStream.range(0, FLAGS).mapToObj(i -> builder.bool("f" + i)).toList();
    for (int i = 0; i < 300; i++) {
      ActionBuilder action = builder.action("a" + i).cost(1 + random.nextInt(400));
      random
          .ints(2 + random.nextInt(6), 0, FLAGS)
          .forEach(flag -> action.requires(flags.get(flag).is(flag != 0 || random.nextBoolean())));
      action.causes(flags.get(random.nextInt(FLAGS)).set(true));
    }
    random
        .ints(1 + random.nextInt(9), 0, FLAGS)
        .forEach(i -> builder.initially(flags.get(i).set(true)));
    return builder
        .goal(flags.get(1).isTrue(), flags.get(2).isTrue(), flags.get(3).isTrue())
        .build();
  }

  private static long[] words(Task task) {
    long[] state = new long[1];
    task.initial().copyWords(state, 0);
    return state;
  }

  @Test
  void theIndexListsJustTheActionsThatApply() {
    int listed = 0;
    for (int seed = 0; seed < 60; seed++) {
      Task task = crowded(new SplittableRandom(seed));
      IntList found = new IntList();
      CompiledTask.of(task).greedySpace(new Meter()).listOperators(words(task), found);

      assertThat(found.toArray())
          .containsExactly(
              task.actions().stream()
                  .filter(action -> action.isApplicable(task.initial()))
                  .mapToInt(Action::index)
                  .toArray());
      listed += found.size();
    }
    assertThat(listed).isGreaterThan(300);
  }

  @Test
  void sharedCountersGiveTheAdditiveCost() {
    int reached = 0;
    for (int seed = 0; seed < 60; seed++) {
      Task task = crowded(new SplittableRandom(seed));
      Relaxation relaxation = CompiledTask.of(task).relaxation();
      int[] prices = relaxation.prices(action -> (int) task.actions().get(action).baseCost());
      Exploration exploration = Exploration.of(relaxation, prices, Settling.CHEAPEST_EARLY);

      double cost =
          exploration.reachesGoal(words(task))
              ? exploration.cost[relaxation.goal]
              : Double.POSITIVE_INFINITY;

      assertThat(cost).isEqualTo(additiveCost(relaxation, prices, words(task)));
      assertThat(relaxation.countdowns().operatorOf).contains(Countdowns.SHARED);
      reached += Double.isFinite(cost) ? 1 : 0;
    }
    assertThat(reached).isBetween(20, 59);
  }

  /** The definition of h-add, as a fixed point. */
  private static double additiveCost(Relaxation relaxation, int[] prices, long[] state) {
    long[] atoms = relaxation.newAtomSet();
    relaxation.atomsOf(state, atoms);
    double[] costs = new double[relaxation.atoms];
    Arrays.setAll(costs, atom -> Bits.get(atoms, atom) ? 0 : Double.POSITIVE_INFINITY);
    for (int round = 0; round <= FLAGS + 2; round++) {
      for (int operator = 0; operator < prices.length; operator++) {
        double cost = prices[operator];
        for (int need : relaxation.needs.row(operator)) {
          cost += costs[need];
        }
        for (int add : relaxation.adds.row(operator)) {
          costs[add] = Math.min(costs[add], cost);
        }
      }
    }
    return costs[relaxation.goal];
  }
}
