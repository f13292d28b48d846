package dev.replan.planning.search.mutex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.testing.RandomTasks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class UsefulActionsTest {
  private record Edge(State from, Action action, State to) {}

  @Test
  void keepsEveryActionOfEveryPlanOnRandomTasks() {
    int droppedThoughPossible = 0;
    for (int seed = 0; seed < 1500; seed++) {
      Task task = seed % 2 == 0 ? RandomTasks.strips(seed) : RandomTasks.mixed(seed);
      State start = RandomTasks.disturb(task, task.initial(), new SplittableRandom(seed));
      List<Edge> edges = edgesFrom(task, start);

      List<Action> useful = useful(task, start);

      assertThat(inPlans(task, edges)).as(task.name()).allMatch(useful::contains);
      droppedThoughPossible += edges.stream().allMatch(e -> useful.contains(e.action())) ? 0 : 1;
    }
    assertThat(droppedThoughPossible).isGreaterThan(50);
  }

  @Test
  void dropsTheActionThatPaintsItsOwnWayOut() {
    TaskBuilder room = Task.builder("room");
    BoolFact inside = room.bool("inside");
    BoolFact floor = room.bool("floor painted");
    BoolFact step = room.bool("step painted");
    room.action("enter").requires(inside.isFalse(), step.isFalse()).causes(inside.set(true));
    room.action("leave").requires(inside.isTrue(), step.isFalse()).causes(inside.set(false));
    room.action("paint floor").requires(inside.isTrue()).causes(floor.set(true));
    room.action("paint step from inside").requires(inside.isTrue()).causes(step.set(true));
    room.action("paint step from outside").requires(inside.isFalse()).causes(step.set(true));
    Task task = room.goal(floor.isTrue(), step.isTrue(), inside.isFalse()).build();

    assertThat(useful(task, task.initial()))
        .map(Action::name)
        .containsExactly("enter", "leave", "paint floor", "paint step from outside");
  }

  private static List<Action> useful(Task task, State from) {
    long[] words = new long[from.wordCount()];
    from.copyWords(words, 0);
    UsefulActions sieve = new UsefulActions(task, words, new Meter());
    List<Action> useful = null;
    while (useful == null) {
      useful = sieve.step();
    }
    return useful;
  }

  private static List<Edge> edgesFrom(Task task, State start) {
    List<Edge> edges = new ArrayList<>();
    List<State> states = new ArrayList<>(List.of(start));
    Set<State> seen = new HashSet<>(states);
    for (int i = 0; i < states.size(); i++) {
      for (Action action : task.actions()) {
        if (action.isApplicable(states.get(i))) {
          State next = task.apply(action, states.get(i));
          edges.add(new Edge(states.get(i), action, next));
          if (seen.add(next)) {
            states.add(next);
          }
        }
      }
    }
    return edges;
  }

  private static Set<Action> inPlans(Task task, List<Edge> edges) {
    Set<State> hopeful = new HashSet<>();
    Set<Action> actions = new HashSet<>();
    for (boolean grew = true; grew; ) {
      grew = false;
      for (Edge edge : edges) {
        if (hopeful.contains(edge.to()) || task.goal().holds(edge.to())) {
          actions.add(edge.action());
          grew |= hopeful.add(edge.from());
        }
      }
    }
    return actions;
  }
}
