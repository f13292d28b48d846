package dev.replan.planning.goap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.testing.Dijkstra;
import dev.replan.planning.testing.RandomTasks;
import dev.replan.planning.testing.RandomTasks.Feature;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both searches against Dijkstra, on seeded random tasks. */
class SearchPropertiesTest {
  private static final int TASKS = Integer.getInteger("replan.randomTasks", 160);
  private static final Set<Feature> DECLARATIVE =
      EnumSet.complementOf(EnumSet.of(Feature.DERIVED, Feature.PROCEDURAL, Feature.STATE_COSTS));

  private static Task task(Direction direction, long seed) {
    if (direction == Direction.FORWARD) {
      return RandomTasks.mixed(seed);
    }
    SplittableRandom random = new SplittableRandom(seed);
    Set<Feature> features = EnumSet.copyOf(DECLARATIVE);
    features.removeIf(feature -> random.nextInt(3) == 0);
    return RandomTasks.with(seed, features);
  }

  /** Returns whether there is a plan. */
  private static boolean check(Task task, State from, Answer answer, double slack) {
    OptionalDouble cheapest = Dijkstra.cheapest(task, from);
    assertThat(answer)
        .as("%s", task)
        .isInstanceOf(cheapest.isPresent() ? Answer.Solved.class : Answer.Unsolvable.class);
    if (answer instanceof Answer.Solved solved) {
      Plan plan = solved.plan();
      double least = cheapest.getAsDouble();
      assertThat(plan.findFlaw(task, from)).as("%s", task).isEmpty();
      assertThat(plan.cost(task, from))
          .as("%s", task)
          .isCloseTo(least, within(least * slack + 1e-9));
    }
    return cheapest.isPresent();
  }

  @ParameterizedTest
  @EnumSource
  void everyPlanReplaysAndCostsWhatDijkstrasDoes(Direction direction) {
    int solved = 0;
    for (long seed = 0; seed < TASKS; seed++) {
      Task task = task(direction, seed);
      // A task can have many more subgoals than states.
      Search search = direction.of(task).withStateLimit(3_000_000).newSearch();
      SplittableRandom random = new SplittableRandom(seed);
      State from = task.initial();
      for (int call = 0; call < 3; call++) {
        solved += check(task, from, search.plan(from), 0) ? 1 : 0;
        from = RandomTasks.disturb(task, from, random);
      }
    }
    assertThat(solved).as("solvable of %d", 3 * TASKS).isBetween(TASKS / 2, 5 * TASKS / 2);
  }

  @Test
  void backwardSearchIsRightOrRefusesByName() {
    int refused = 0;
    for (long seed = 0; seed < TASKS; seed++) {
      Task task = RandomTasks.mixed(seed);
      Goap goap;
      try {
        goap = Goap.backward(task);
      } catch (IllegalArgumentException refusal) {
        assertThat(refusal.getMessage())
            .containsPattern("support (derived|procedural|state-dependent|conditional effects)");
        refused++;
        continue;
      }
      check(task, task.initial(), goap.plan(task.initial()), 0);
    }
    assertThat(refused).isBetween(1, TASKS - 1);
  }

  @ParameterizedTest
  @EnumSource
  void slicesEndInTheAnswerOfOneCall(Direction direction) {
    for (long seed = 0; seed < TASKS / 4; seed++) {
      Task task = task(direction, seed);
      Goap goap = direction.of(task);
      Search search = goap.newSearch().start(task.initial());
      Optional<Answer> answer = Optional.empty();
      long slices = 0;
      for (; answer.isEmpty(); slices++) {
        answer = search.resume(Budget.unlimited().withEvaluations(1));
      }
      assertThat(answer.get())
          .usingRecursiveComparison()
          .ignoringFields("reason")
          .withEqualsForType(Plan::equals, Plan.class)
          .isEqualTo(goap.plan(task.initial()));
      assertThat(answer.get().effort().evaluations()).isBetween(slices - 1, slices);
    }
  }

  @ParameterizedTest
  @EnumSource
  void noiseCostsAtMostItsShare(Direction direction) {
    for (long seed = 0; seed < TASKS / 4; seed++) {
      Task task = task(direction, seed);
      Search search = direction.of(task).withNoise(0.5).newSearch(seed);
      check(task, task.initial(), search.plan(task.initial()), 0.5);
    }
  }

  @Test
  void anObstacleIsAProofAndEverySmallTaskWithoutAPlanHasACause() {
    for (long seed = 0; seed < TASKS; seed++) {
      Task task = RandomTasks.mixed(seed);
      if (Dijkstra.cheapest(task, task.initial()).isPresent()) {
        assertThat(NoPlan.findObstacle(task, task.initial())).as("%s", task).isEmpty();
      } else {
        assertThat(NoPlan.explain(task, task.initial())).as("%s", task).startsWith("the goal ");
      }
    }
  }
}
