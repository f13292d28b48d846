package dev.replan.planning.search.numeric;

import dev.replan.planning.Task;
import dev.replan.planning.search.engine.AStar;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Heuristic.Advice;
import dev.replan.planning.search.engine.LazySearch;
import dev.replan.planning.search.engine.LazySearch.Order;
import dev.replan.planning.search.engine.LazySearch.Thrift;
import dev.replan.planning.search.engine.LazySearch.Turn;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Portfolio;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.heuristic.Weights;
import dev.replan.planning.search.space.Flags;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The searches for a first plan of a numeric task, for one thread. Each is complete: advice and
 * novelty only order the states, and a dead end is a real one.
 */
public final class NumericSearches {
  /** The work that the plain search has to itself. Its plans are the shortest. */
  private static final long HEAD_START = 10_000_000;

  private final Task task;
  private final ForwardSpace space;
  private final long[] flags;
  private final Meter meter;
  private final SubgoalCosts costs;
  private final SubgoalCosts lengths;
  private final Repeats repeats;

  public NumericSearches(Task task, Flags flags, ForwardSpace space, Meter meter) {
    this.task = task;
    this.space = space;
    this.flags = flags.all;
    this.meter = meter;
    SubgoalGraph subgoals = new SubgoalGraph(task);
    costs = new SubgoalCosts(subgoals, Weights.byCost(task), meter);
    lengths = new SubgoalCosts(subgoals, Weights.uniform(subgoals.actions), meter);
    repeats = new Repeats(task, costs.subgoals);
  }

  /** Returns the length of a relaxed plan from a packed state, for one thread. */
  public static ToDoubleFunction<long[]> estimator(Task task) {
    SubgoalGraph subgoals = new SubgoalGraph(task);
    return new RepetitionCount(
            new SubgoalCosts(subgoals, Weights.uniform(subgoals.actions), new Meter()),
            new Repeats(task, subgoals))
        ::estimate;
  }

  /** Returns a search whose paths are the indices of actions. */
  public Algorithm from(long[] start) {
    return new Portfolio(meter)
        .with(() -> plain(start), 1, 0)
        .with(() -> novel(start, true), 1, HEAD_START)
        .with(() -> near(start), 1, HEAD_START)
        .with(() -> novel(start, false), 1, HEAD_START);
  }

  /** Returns the cost of a relaxed plan, in the units of {@link Weights#byCost}. */
  public Heuristic cost() {
    return new RepetitionCount(costs, repeats);
  }

  /** Follows the relaxed plan's cost and its advice. */
  Algorithm plain(long[] start) {
    MacroSpace macros = new MacroSpace(space, costs, repeats, false);
    List<Order> orders =
        List.of(
            new Order(0, Advice.PLANNED, Turn.BEST),
            new Order(0, Advice.HELPFUL, Turn.BEST),
            new Order(0, Advice.NONE, Turn.BEST));
    List<Heuristic> count = List.of(macros.advisedBy(cost()));
    return new Unfolding(
        new LazySearch(macros, count, orders, Thrift.NONE, meter, start), macros, start);
  }

  /** Ignores costs, and leaves plateaus by novelty, by chance and perhaps by pursuing goals. */
  Algorithm novel(long[] start, boolean pursues) {
    MacroSpace macros = new MacroSpace(space, costs, repeats, pursues);
    RepetitionCount count = new RepetitionCount(lengths, repeats);
    Heuristic novelty = new ValueNovelty((state, node, nodes) -> count.last(), task, flags, meter);
    List<Order> orders =
        List.of(
            new Order(0, Advice.PLANNED, Turn.BEST),
            new Order(1, Advice.HELPFUL, Turn.BEST),
            new Order(1, Advice.NONE, Turn.BEST),
            new Order(0, Advice.NONE, Turn.ANY_TYPE));
    return new Unfolding(
        new LazySearch(
            macros, List.of(macros.advisedBy(count), novelty), orders, Thrift.NONE, meter, start),
        macros,
        start);
  }

  /** Takes the novel state that is nearest to the goal. Without costs, A* is a greedy search. */
  Algorithm near(long[] start) {
    MacroSpace macros = new MacroSpace(space, costs, repeats, false);
    Heuristic novelty =
        new ValueNovelty(new GoalDistance(costs.subgoals, meter), task, flags, meter);
    return new Unfolding(
        new AStar(macros, novelty, 1, Long.MAX_VALUE, meter, start), macros, start);
  }

  /** Turns the path that a search finds into single steps. */
  private static final class Unfolding implements Algorithm {
    private final Algorithm search;
    private final MacroSpace macros;
    private final long[] start;

    Unfolding(Algorithm search, MacroSpace macros, long[] start) {
      this.search = search;
      this.macros = macros;
      this.start = start;
    }

    @Override
    public @Nullable SearchEnd step() {
      SearchEnd end = search.step();
      return end instanceof SearchEnd.Found path
          ? new SearchEnd.Found(macros.unfold(start, path.operators()))
          : end;
    }

    @Override
    public long bytes() {
      return search.bytes();
    }

    @Override
    public void release() {
      search.release();
    }
  }
}
