package dev.replan.planning.search;

import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.util.List;
import java.util.Map;

/** The planner {@code goap-optimal}. */
public final class OptimalPlanner implements Planner {
  private static final Option WEIGHT =
      new Option(
          "weight",
          "1",
          "multiplies the heuristic; a plan costs at most this many times the least");
  private static final double MAX_WEIGHT = 1000;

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
  public boolean isRepeatable() {
    return true;
  }

  @Override
  public Solver prepare(Task task) {
    return new SearchSolver(
        task, source -> new OptimalSearch(source, weight, OptimalSearch.HEAD_START));
  }
}
