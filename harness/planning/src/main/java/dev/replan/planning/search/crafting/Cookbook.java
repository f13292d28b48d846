package dev.replan.planning.search.crafting;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import dev.replan.planning.search.space.ConditionAnalysis;
import dev.replan.planning.search.space.Relevance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A task seen as items, recipes and moves between places. Threads may share it. */
public final class Cookbook {
  /** A task beyond these sizes is left to searches that index their actions. */
  private static final int MAX_ACTIONS = 20_000;

  private static final int MAX_VARIABLES = 2_000;

  private static final int FEW_STATES = 100_000;

  final Task task;
  final List<Fact> position;
  final List<Gauge> gauges;
  final List<Conversion> goals;
  final List<Conversion> recipes = new ArrayList<>();
  final List<Conversion> moves = new ArrayList<>();

  /** The operators whose cost or condition runs the game's code. */
  final BitSet runsCode = new BitSet();

  /** The items that most moves change, as they do stamina. */
  private final BitSet usualOnRoads = new BitSet();

  /** The items that only add up others. Nobody sets out to make them. */
  final BitSet totals;

  /** False if the task only spends what is there at the start, as a fight does. */
  final boolean renewsStock;

  /** False if some action changes a number by an amount that depends on the state. */
  private final boolean isWhole;

  Cookbook(Task task, Relevance relevance, Set<Fact> position, ToIntFunction<Action> operators) {
    this.task = task;
    this.position = List.copyOf(position);
    ConversionReader reader = new ConversionReader(relevance, task.goal(), position);
    goals = reader.understands(task.goal()) ? reader.readGoal(task.goal()) : List.of();
    for (Action action : relevance.actions()) {
      int operator = operators.applyAsInt(action);
      runsCode.set(
          operator, !action.hasFixedCost() || ConditionAnalysis.runsCode(action.precondition()));
      (Position.changes(action, position) ? moves : recipes).addAll(reader.read(action, operator));
    }
    gauges = reader.gauges();
    isWhole = !reader.hasDroppedChange();
    int[] changers = new int[2 * gauges.size()];
    for (Conversion move : moves) {
      for (Conversion.Use use : move.uses) {
        if (use.changes() && 2 * ++changers[use.item()] > moves.size()) {
          usualOnRoads.set(use.item());
        }
      }
    }
    totals = Totals.of(recipes, 2 * gauges.size());
    renewsStock = Renewal.isPossible(recipes, moves, gauges);
  }

  /**
   * Returns the view, or nothing if the task has no quantities to plan over, or so few states that
   * a search can list them.
   *
   * @param operators gives the number of an action in the space that the searches will use
   */
  public static Optional<Cookbook> of(
      Task task, Relevance relevance, ToIntFunction<Action> operators) {
    List<Action> actions = relevance.actions();
    int variables = relevance.facts().size() + task.quantities().size();
    if (isSmall(task, relevance, Set.of())
        || actions.stream().noneMatch(action -> counts(action, relevance.effects(action)))
        || actions.size() > MAX_ACTIONS
        || variables > MAX_VARIABLES) {
      return Optional.empty();
    }
    Set<Fact> position = Position.of(relevance);
    return isSmall(task, relevance, position)
        ? Optional.empty()
        : Optional.of(new Cookbook(task, relevance, position, operators))
            .filter(book -> !book.goals.isEmpty());
  }

  /**
   * Returns the view for a space that has all actions, if greedy search is likely to go astray: the
   * task is not small, is understood whole, and makes things out of things that it makes.
   */
  public static Optional<Cookbook> forGreedySearch(Task task) {
    return task.actions().stream().anyMatch(action -> counts(action, action.effects()))
        ? of(task, new Relevance(task), Action::index)
            .filter(book -> book.isWhole && book.hasChain())
        : Optional.empty();
  }

  private boolean hasChain() {
    BitSet made = new BitSet();
    recipes.forEach(recipe -> goods(recipe).forEach(made::set));
    return recipes.stream()
        .filter(recipe -> goods(recipe).findAny().isPresent())
        .flatMap(recipe -> Arrays.stream(recipe.uses))
        .anyMatch(use -> use.consumed() > 0 && made.get(use.item()));
  }

  private IntStream goods(Conversion recipe) {
    return Arrays.stream(recipe.uses)
        .filter(use -> use.change() > 0 && !Conversion.isNegative(use.item()))
        .mapToInt(Conversion.Use::item)
        .filter(item -> !(gauges.get(item / 2) instanceof Gauge.OfSum of && of.sum().terms() > 1));
  }

  /** Returns whether a move changes something that most moves do not, and so is a recipe too. */
  boolean isSpecial(Conversion move) {
    for (Conversion.Use use : move.uses) {
      if (use.changes() && !usualOnRoads.get(use.item())) {
        return true;
      }
    }
    return false;
  }

  private static boolean counts(Action action, List<Effect> effects) {
    return !action.updates().isEmpty()
        || effects.stream().anyMatch(effect -> effect.kind() != Effect.Kind.SET);
  }

  /** Counts the states that the facts which matter can spell. Of a position's flags, one holds. */
  private static boolean isSmall(Task task, Relevance relevance, Set<Fact> position) {
    boolean isSpread = position.size() > 1;
    double product = isSpread ? position.size() : 1;
    for (Fact fact : relevance.facts()) {
      if (!relevance.writers().effectsOn(fact).isEmpty()
          && !(isSpread && position.contains(fact))) {
        product *= (double) fact.max() - fact.min() + 1;
      }
    }
    return !task.isNumeric() && product <= FEW_STATES;
  }
}
