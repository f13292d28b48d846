package dev.replan.planning.htn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.testing.RandomTasks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random networks against an oracle that lists every decomposition in order. */
class HtnPropertiesTest {
  private record Outcome(List<Action> steps, int[] ranks, State state) {
    Outcome choose(int rank) {
      int[] more = IntStream.concat(IntStream.of(ranks), IntStream.of(rank)).toArray();
      return new Outcome(steps, more, state);
    }
  }

  @Test
  void findsTheFirstDecompositionAndOutranksOnlyWhatItShould() {
    int solved = 0;
    int outranked = 0;
    for (long seed = 0; seed < 1000; seed++) {
      Task task = RandomTasks.mixed(seed);
      SplittableRandom random = new SplittableRandom(seed);
      Compound root = network(task, "c", 2, random);
      HtnSearch search = Htn.of(task, root).newSearch();
      Optional<Outcome> first = first(task, root, task.initial());
      assertMatches(search.plan(task.initial()), first);
      if (first.isPresent()) {
        solved++;
        State later = RandomTasks.disturb(task, task.initial(), random);
        Optional<Outcome> higher =
            first(task, root, later).filter(o -> Arrays.compare(o.ranks, first.get().ranks) < 0);
        search.startAbove(search.branch(), later);
        assertMatches(search.resume(Budget.unlimited()).orElseThrow(), higher);
        outranked += higher.isPresent() ? 1 : 0;
      }
    }
    assertThat(solved).isBetween(200, 900);
    assertThat(outranked).isGreaterThan(20);
  }

  private static void assertMatches(Answer answer, Optional<Outcome> expected) {
    if (expected.isPresent()) {
      assertThat(((Answer.Solved) answer).plan().steps()).isEqualTo(expected.get().steps());
    } else {
      assertThat(answer).isInstanceOf(Answer.Unsolvable.class);
    }
  }

  private static Compound network(Task task, String name, int depth, SplittableRandom random) {
    List<Method> methods = new ArrayList<>();
    for (int i = random.nextInt(1, 4); i > 0; i--) {
      Condition condition = anyAction(task, random).precondition();
      Method method = Htn.method(name + i);
      method = condition.isContradictory() ? method : method.when(condition);
      for (int j = random.nextInt(3); j > 0; j--) {
        method =
            depth > 0 && random.nextBoolean()
                ? method.then(network(task, name + i + j, depth - 1, random))
                : method.then(anyAction(task, random));
      }
      methods.add(method);
    }
    return Htn.compound(name, methods);
  }

  private static Action anyAction(Task task, SplittableRandom random) {
    return task.actions().get(random.nextInt(task.actions().size()));
  }

  private static Optional<Outcome> first(Task task, Compound root, State from) {
    return all(task, new Subtask.Nested(root), new Outcome(List.of(), new int[0], from))
        .findFirst();
  }

  private static Stream<Outcome> all(Task task, Subtask subtask, Outcome before) {
    if (subtask instanceof Subtask.Primitive primitive) {
      Action action = task.action(primitive.action());
      List<Action> steps = Stream.concat(before.steps.stream(), Stream.of(action)).toList();
      return action.isApplicable(before.state)
          ? Stream.of(new Outcome(steps, before.ranks, task.apply(action, before.state)))
          : Stream.empty();
    }
    List<Method> methods = ((Subtask.Nested) subtask).compound().methods();
    Stream<Outcome> outcomes = Stream.empty();
    for (int rank = 0; rank < methods.size(); rank++) {
      if (methods.get(rank).entry().holds(before.state)) {
        Stream<Outcome> partial = Stream.of(before.choose(rank));
        for (Subtask next : methods.get(rank).subtasks()) {
          partial = partial.flatMap(outcome -> all(task, next, outcome));
        }
        outcomes = Stream.concat(outcomes, partial);
      }
    }
    return outcomes;
  }
}
