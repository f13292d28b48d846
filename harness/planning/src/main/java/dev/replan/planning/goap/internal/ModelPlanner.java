package dev.replan.planning.goap.internal;

import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.search.PausingPlanner;
import dev.replan.planning.search.Refusals;
import dev.replan.planning.search.SearchSolver;
import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.space.Prices;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Offers an embeddable search to the harness, so that it measures what a game ships. */
public class ModelPlanner implements PausingPlanner {
  private static final Option WEIGHT =
      new Option("weight", "1", "multiplies estimates; plans cost at most that times the least");
  private static final Option STATES =
      new Option("max-states", "none", "gives up once it keeps this many states");

  /** The service {@code goap-embedded}. */
  public static final class Forward extends ModelPlanner {
    public Forward() {
      super(
          "goap-embedded",
          "The forward search that games embed: cheapest plans for small tasks, good ones for crafting",
          ForwardModel::new,
          1,
          Long.MAX_VALUE);
    }
  }

  /** The service {@code goap-backward}. */
  public static final class Backward extends ModelPlanner {
    public Backward() {
      super(
          "goap-backward",
          "Regression from the goal, the classic GOAP: cheapest plans by A* with h^2",
          BackwardModel::new,
          1,
          Long.MAX_VALUE);
    }
  }

  private final String name;
  private final String description;
  private final Function<Task, Model> models;
  private final double weight;
  private final long maxStates;

  private ModelPlanner(
      String name,
      String description,
      Function<Task, Model> models,
      double weight,
      long maxStates) {
    this.name = name;
    this.description = description;
    this.models = models;
    this.weight = weight;
    this.maxStates = maxStates;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public List<Option> options() {
    return List.of(WEIGHT, STATES);
  }

  @Override
  public Planner configure(Map<String, String> values) {
    for (String key : values.keySet()) {
      if (options().stream().noneMatch(option -> option.name().equals(key))) {
        throw new IllegalArgumentException(name + " has no option " + key);
      }
    }
    String newWeight = values.get(WEIGHT.name());
    String newLimit = values.get(STATES.name());
    return new ModelPlanner(
        name,
        description,
        models,
        newWeight == null ? weight : atLeastOne(WEIGHT, newWeight),
        newLimit == null ? maxStates : stateLimit(newLimit));
  }

  private static long stateLimit(String text) {
    return text.equals(STATES.defaultValue()) ? Long.MAX_VALUE : (long) atLeastOne(STATES, text);
  }

  private static double atLeastOne(Option option, String text) {
    String problem = option.name() + " must be a number of at least 1, but is " + text;
    try {
      double value = new BigDecimal(text.strip()).doubleValue();
      if (value < 1 || Double.isInfinite(value)) {
        throw new IllegalArgumentException(problem);
      }
      return value;
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(problem, e);
    }
  }

  @Override
  public Resumable newSearch(Task task) {
    Refusals.requireNoGain(task);
    return models.apply(task).newSearch(new Prices(0, 0), weight, maxStates);
  }

  /** The explanation of a proof is left to whoever asks, since the harness charges for a call. */
  @Override
  public Solver prepare(Task task) {
    return Refusals.orFailure(() -> new SearchSolver(task, this::newSearch));
  }
}
