package dev.replan.adapters.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/** Tasks for tests, and breadth-first search to judge answers by. */
public final class SmallTasks {
  private SmallTasks() {}

  /** Its one plan is (go-1) to (go-N). */
  public static Task corridor(int steps) {
    TaskBuilder task = Task.builder("corridor");
    List<BoolFact> at =
        IntStream.rangeClosed(0, steps).mapToObj(i -> task.bool("at " + i)).toList();
    for (int i = 1; i <= steps; i++) {
      task.action("go " + i)
          .requires(at.get(i - 1).isTrue())
          .causes(at.get(i - 1).set(false), at.get(i).set(true));
    }
    return task.initially(at.get(0).set(true)).goal(at.get(steps).isTrue()).build();
  }

  public static Task random(long seed) {
    Random random = new Random(seed * 7919);
    TaskBuilder task = Task.builder("random-" + seed);
    List<BoolFact> facts = IntStream.range(0, 8).mapToObj(i -> task.bool("p " + i)).toList();
    for (int i = 0; i < 12; i++) {
      ActionBuilder action = task.action("a " + i);
      for (int n = random.nextInt(3); n > 0; n--) {
        action.requires(facts.get(random.nextInt(8)).is(random.nextInt(5) > 0));
      }
      for (int n = 1 + random.nextInt(3); n > 0; n--) {
        action.causes(facts.get(random.nextInt(8)).set(random.nextInt(5) > 1));
      }
    }
    facts.forEach(fact -> task.initially(fact.set(random.nextInt(3) == 0)));
    return task.goal(facts.get(0).isTrue(), facts.get(1).isTrue(), facts.get(2).isTrue()).build();
  }

  public static OptionalInt shortest(Task task, State from) {
    Map<State, Integer> depth = new HashMap<>(Map.of(from, 0));
    for (Deque<State> open = new ArrayDeque<>(List.of(from)); !open.isEmpty(); ) {
      State state = open.remove();
      if (task.goal().holds(state)) {
        return OptionalInt.of(depth.get(state));
      }
      for (Action action : task.actions()) {
        State next = action.isApplicable(state) ? task.apply(action, state) : state;
        if (depth.putIfAbsent(next, depth.get(state) + 1) == null) {
          open.add(next);
        }
      }
    }
    return OptionalInt.empty();
  }

  /** Demands a valid plan where there is one, and a proof where there is none. */
  public static void assertRight(Answer answer, Task task, State from) {
    boolean solvable = shortest(task, from).isPresent();
    assertThat(answer)
        .as("%s from %s", task, task.describe(from))
        .isInstanceOf(solvable ? Answer.Solved.class : Answer.Unsolvable.class);
    if (answer instanceof Answer.Solved solved) {
      assertThat(solved.plan().findFlaw(task, from)).isEmpty();
    }
  }
}
