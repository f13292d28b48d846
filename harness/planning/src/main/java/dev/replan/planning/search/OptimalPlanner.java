package dev.replan.planning.search;

import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.AStar;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Portfolio;
import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.engine.SearchRun;
import dev.replan.planning.search.engine.Space;
import dev.replan.planning.search.greedy.CompiledTask;
import dev.replan.planning.search.heuristic.LandmarkCut;
import dev.replan.planning.search.heuristic.WholeCosts;
import java.util.List;
import java.util.Map;

/** The planner {@code goap-optimal}. */
public final class OptimalPlanner implements PausingPlanner {
  private static final Option WEIGHT =
      new Option(
          "weight",
          "1",
          "multiplies the heuristic; a plan costs at most this many times the least");
  private static final double MAX_WEIGHT = 1000;

  /** The work that A* has to itself, and the share that the blind search then gets beside it. */
  static final long HEAD_START = 20_000_000;

  private static final double BLIND_SHARE = 0.5;

  private final double weight;

  public OptimalPlanner() {
    this(1);
  }

  private OptimalPlanner(double weight) {
    this.weight = weight;
  }

  @Override
  public String name() {
    return "goap-optimal";
  }

  @Override
  public String description() {
    return "A* with the LM-cut heuristic: the cheapest plan";
  }

  @Override
  public List<Option> options() {
    return List.of(WEIGHT);
  }

  @Override
  public Planner configure(Map<String, String> values) {
    String text = values.get(WEIGHT.name());
    if (text == null) {
      return this;
    }
    double value = text.strip().matches("\\d+(\\.\\d*)?") ? Double.parseDouble(text) : 0;
    if (value < 1 || value > MAX_WEIGHT) {
      throw new IllegalArgumentException(
          "weight must be a number from 1 to 1000, such as 1.5, but is '" + text + "'");
    }
    return new OptimalPlanner(value);
  }

  @Override
  public Resumable newSearch(Task task) {
    return newSearch(task, weight, HEAD_START);
  }

  /**
   * An evaluation of LM-cut can cost as much as a hundred states and spare only ten, so once a
   * search proves hard, uniform-cost search runs beside it.
   */
  static Resumable newSearch(Task task, double weight, long headStart) {
    Refusals.requireNoGain(task);
    CompiledTask compiled = CompiledTask.of(task);
    Meter meter = new Meter();
    Space space = compiled.exactSpace(meter);
    Heuristic cuts = new LandmarkCut(compiled.relaxation(), new WholeCosts(task), meter);
    return new SearchRun(
            task,
            space,
            meter,
            start ->
                new Portfolio(meter)
                    .with(() -> new AStar(space, cuts, weight, Long.MAX_VALUE, meter, start), 1, 1)
                    .with(
                        () -> new AStar(space, null, 1, Long.MAX_VALUE, meter, start),
                        BLIND_SHARE,
                        headStart))
        .provingCheapest(weight == 1);
  }

  @Override
  public Solver prepare(Task task) {
    return Refusals.orFailure(() -> new SearchSolver(task, this::newSearch));
  }
}
