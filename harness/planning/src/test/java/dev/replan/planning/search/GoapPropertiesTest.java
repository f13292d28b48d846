package dev.replan.planning.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.testing.Dijkstra;
import dev.replan.planning.testing.RandomTasks;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class GoapPropertiesTest {
  @Test
  void agreesWithDijkstraWhileTheWorldChanges() {
    int solved = 0;
    int searchedInVain = 0;
    for (int seed = 0; seed < 1000; seed++) {
      Task task = task(seed);
      Solver solver = new GoapPlanner().prepare(task);
      for (State state : wander(task, seed)) {
        Answer answer = solver.solve(state, Budget.unlimited());
        if (answer instanceof Answer.Solved found) {
          assertThat(found.plan().findFlaw(task, state)).as(task.name()).isEmpty();
          assertNoStepIsUseless(task, state, found.plan());
          solved++;
        } else {
          assertThat(answer).as(task.name()).isInstanceOf(Answer.Unsolvable.class);
          assertThat(Dijkstra.cheapest(task, state)).as(task.name()).isEmpty();
          searchedInVain += answer.effort().expansions() > 0 ? 1 : 0;
        }
      }
    }
    assertThat(solved).isGreaterThan(2000);
    assertThat(searchedInVain).isGreaterThan(200);
  }

  @Test
  void aTightBudgetNeverMakesASolvableStateUnsolvable() {
    int gaveUp = 0;
    for (int seed = 0; seed < 1000; seed++) {
      Task task = task(seed);
      Solver solver = new GoapPlanner().prepare(task);
      for (State state : wander(task, seed)) {
        Answer answer = solver.solve(state, Budget.unlimited().withEvaluations(seed % 3));
        assertThat(answer.effort().evaluations()).isLessThanOrEqualTo(seed % 3);
        if (answer instanceof Answer.Unsolvable) {
          assertThat(Dijkstra.cheapest(task, state)).as(task.name()).isEmpty();
        }
        gaveUp += answer instanceof Answer.GaveUp ? 1 : 0;
      }
    }
    assertThat(gaveUp).isGreaterThan(1000);
  }

  @Test
  void afterForgettingItAnswersLikeAFreshSolver() {
    for (int seed = 0; seed < 400; seed++) {
      Task task = task(seed);
      Solver used = new GoapPlanner().prepare(task);
      Budget budget = Budget.unlimited().withEvaluations(seed % 2 == 0 ? 3 : 1000);
      for (State state : wander(task, seed)) {
        used.forget();
        assertThat(used.solve(state, budget))
            .as(task.name())
            .isEqualTo(new GoapPlanner().prepare(task).solve(state, budget));
      }
    }
  }

  private static Task task(int seed) {
    return seed % 3 == 0 ? RandomTasks.strips(seed) : RandomTasks.mixed(seed);
  }

  private static List<State> wander(Task task, int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<State> states = new ArrayList<>(List.of(task.initial()));
    for (int i = 0; i < 5; i++) {
      states.add(RandomTasks.disturb(task, states.get(i), random));
    }
    return states;
  }

  private static void assertNoStepIsUseless(Task task, State from, Plan plan) {
    for (int step = 0; step < plan.length(); step++) {
      List<Action> rest = new ArrayList<>(plan.steps());
      rest.remove(step);
      Plan shorter = new Plan(rest);
      if (shorter.findFlaw(task, from).isEmpty()) {
        assertThat(shorter.cost(task, from)).as(task.name()).isGreaterThan(plan.cost(task, from));
      }
    }
  }
}
