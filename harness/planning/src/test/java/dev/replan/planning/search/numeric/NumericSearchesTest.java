package dev.replan.planning.search.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.LinearSum;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Quantity;
import dev.replan.planning.Sign;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.Update;
import dev.replan.planning.search.SearchSolver;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.SearchRun;
import dev.replan.planning.search.greedy.CompiledTask;
import dev.replan.planning.search.space.ForwardSpace;
import dev.replan.planning.testing.Dijkstra;
import dev.replan.planning.testing.RandomTasks;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Small tasks end before the later searches of the portfolio begin, so each is tried alone. */
class NumericSearchesTest {
  private static final List<BiFunction<NumericSearches, long[], Algorithm>> SEARCHES =
      List.of(
          NumericSearches::plain, NumericSearches::near, (all, start) -> all.novel(start, true));

  @Test
  void eachFindsAPlanExactlyWhereDijkstraDoes() {
    int[] counts = new int[2];
    for (int seed = 0; seed < 120; seed++) {
      Task task = seed % 3 == 0 ? RandomTasks.mixed(seed) : stocks(new SplittableRandom(seed));
      boolean solvable = Dijkstra.cheapest(task, task.initial()).isPresent();
      counts[solvable ? 0 : 1]++;
      for (BiFunction<NumericSearches, long[], Algorithm> search : SEARCHES) {
        Answer answer = solve(task, search);
        assertThat(answer)
            .as("seed %s", seed)
            .isInstanceOf(solvable ? Answer.Solved.class : Answer.Unsolvable.class);
        if (answer instanceof Answer.Solved solved) {
          assertThat(solved.plan().findFlaw(task, task.initial())).as("seed %s", seed).isEmpty();
        }
      }
    }
    assertThat(Math.min(counts[0], counts[1])).isGreaterThan(20);
  }

  private static Answer solve(Task task, BiFunction<NumericSearches, long[], Algorithm> search) {
    CompiledTask compiled = CompiledTask.of(task);
    Meter meter = new Meter();
    ForwardSpace space = compiled.greedySpace(meter);
    NumericSearches all = new NumericSearches(task, compiled.flags(), space, meter);
    return new SearchSolver(
            task, same -> new SearchRun(task, space, meter, start -> search.apply(all, start)))
        .solve(task.initial(), Budget.unlimited());
  }

  /** Three stocks between 0 and 4, which actions trade in halves. */
  private static Task stocks(SplittableRandom random) {
    TaskBuilder builder = Task.builder("stocks");
    List<Quantity> stocks =
        Stream.of("a", "b", "c").map(name -> builder.quantity(name, random.nextInt(3))).toList();
    for (int i = 0; i < 4; i++) {
      ActionBuilder action = builder.action("trade " + i);
      for (Quantity stock : stocks) {
        LinearSum amount =
            random.nextInt(8) == 0
                ? LinearSum.of(stocks.get(random.nextInt(3)))
                : LinearSum.of(random.nextInt(-2, 3) / 2.0);
        LinearSum after = LinearSum.of(stock).plus(amount);
        action
            .updates(List.of(new Update(stock, true, amount, Condition.always())))
            .requires(
                NumericCondition.of(after, Sign.ZERO, Sign.POSITIVE),
                NumericCondition.of(after.minus(LinearSum.of(4)), Sign.ZERO, Sign.NEGATIVE));
      }
    }
    LinearSum first = LinearSum.of(stocks.get(0));
    return builder
        .goal(
            NumericCondition.of(first.minus(LinearSum.of(random.nextInt(5))), Sign.ZERO),
            NumericCondition.of(
                first.minus(LinearSum.of(stocks.get(1))), Sign.NEGATIVE, Sign.POSITIVE))
        .build();
  }
}
