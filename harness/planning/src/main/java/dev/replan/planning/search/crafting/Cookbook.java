package dev.replan.planning.search.crafting;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import dev.replan.planning.search.space.Relevance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/** A task seen as items, recipes and moves between places. Threads may share it. */
public final class Cookbook {
  /** A task beyond these sizes is left to searches that index their actions. */
  private static final int MAX_ACTIONS = 20_000;

  private static final int MAX_FACTS = 2_000;

  final Task task;
  final List<Fact> position;
  final List<Gauge> gauges;
  final List<Conversion> goals;
  final List<Conversion> recipes = new ArrayList<>();
  final List<Conversion> moves = new ArrayList<>();

  /** The operators whose cost depends on the state. */
  final BitSet costsByCode = new BitSet();

  /** How many states the facts that matter can spell. */
  private final double states;

  private Cookbook(
      Task task, Relevance relevance, Set<Fact> position, ToIntFunction<Action> operators) {
    this.task = task;
    this.position = List.copyOf(position);
    ConversionReader reader = new ConversionReader(relevance, position);
    goals = reader.understands(task.goal()) ? reader.readGoal(task.goal()) : List.of();
    for (Action action : relevance.actions()) {
      int operator = operators.applyAsInt(action);
      costsByCode.set(operator, !action.hasFixedCost());
      (Position.changes(action, position) ? moves : recipes).addAll(reader.read(action, operator));
    }
    gauges = reader.gauges();
    states = countStates(relevance);
  }

  /**
   * Returns the view, or nothing if the task has no quantities to plan over.
   *
   * @param operators gives the number of an action in the space that the searches will use
   */
  public static Optional<Cookbook> of(
      Task task, Relevance relevance, ToIntFunction<Action> operators) {
    List<Action> actions = relevance.actions();
    boolean counts =
        actions.stream()
            .flatMap(action -> relevance.effects(action).stream())
            .anyMatch(effect -> effect.kind() != Effect.Kind.SET);
    if (!counts || actions.size() > MAX_ACTIONS || relevance.facts().size() > MAX_FACTS) {
      return Optional.empty();
    }
    return Optional.of(new Cookbook(task, relevance, Position.of(relevance), operators))
        .filter(book -> !book.goals.isEmpty());
  }

  /** Returns a number that the states of a search cannot exceed. */
  public double states() {
    return states;
  }

  private static double countStates(Relevance relevance) {
    double product = 1;
    for (Fact fact : relevance.facts()) {
      if (!relevance.writers().effectsOn(fact).isEmpty()) {
        product *= (double) fact.max() - fact.min() + 1;
      }
    }
    return product;
  }
}
