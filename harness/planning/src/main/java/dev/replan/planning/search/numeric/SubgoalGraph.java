package dev.replan.planning.search.numeric;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.LinearSum;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Quantity;
import dev.replan.planning.Rule;
import dev.replan.planning.Sign;
import dev.replan.planning.Task;
import dev.replan.planning.Update;
import dev.replan.planning.search.space.Relevance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A task as subgoals that are reached one by one and never lost (Scala, Haslum and Thiebaux 2016).
 * A subgoal is a test of a fact, a sum that must rise to 0 or above, or a disjunction. The step
 * that makes an inequality true must raise its sum, so what is out of reach here is so in the task
 * too. It is immutable.
 */
final class SubgoalGraph {
  /** Each is a {@link Comparison}, a {@link NumericCondition} or a {@link Condition.Any}. */
  final List<Condition> tests = new ArrayList<>();

  final List<Supporter> supporters = new ArrayList<>();
  final int[] goals;
  final int actions;

  private final Task task;
  private final Map<Condition, Integer> numbers = new HashMap<>();
  private final Map<Fact, List<Integer>> byFact = new HashMap<>();
  private final Map<Quantity, List<Integer>> byQuantity = new HashMap<>();
  private final Map<Integer, List<int[]>> sides = new HashMap<>();

  SubgoalGraph(Task task) {
    this.task = task;
    actions = task.actions().size();
    goals = of(task.goal());
    for (List<Rule> stratum : task.strata()) {
      stratum.forEach(
          rule ->
              supporters.add(
                  Supporter.of(Supporter.FREE, of(rule.body()), number(rule.head().isTrue()))));
    }
    for (Action action : task.actions()) {
      of(action.precondition());
      action.effects().forEach(effect -> of(effect.condition()));
      action.updates().forEach(update -> of(update.condition()));
    }
    int own = tests.size();
    for (Action action : task.actions()) {
      linkEffects(action);
      linkUpdates(action, subgoal -> subgoal < own, true);
    }
    task.actions().forEach(action -> linkUpdates(action, subgoal -> subgoal >= own, false));
  }

  boolean holds(int subgoal, long[] state) {
    Condition test = tests.get(subgoal);
    if (test instanceof NumericCondition numeric) {
      return numeric.holds(state);
    }
    if (test instanceof Comparison plain) {
      return plain.accepts(plain.fact().read(state));
    }
    for (int[] side : sidesOf(subgoal)) {
      if (allHold(side, state)) {
        return true;
      }
    }
    return false;
  }

  private boolean allHold(int[] subgoals, long[] state) {
    for (int subgoal : subgoals) {
      if (!holds(subgoal, state)) {
        return false;
      }
    }
    return true;
  }

  List<int[]> sidesOf(int disjunction) {
    return sides.getOrDefault(disjunction, List.of());
  }

  /** Returns by how much an unmet inequality's sum is short, or NaN if that has no meaning. */
  double gap(int subgoal, long[] state) {
    return tests.get(subgoal) instanceof NumericCondition test
        ? (test.accepts(Sign.ZERO) ? -Sign.TOLERANCE : Sign.TOLERANCE) - test.sum().value(state)
        : Double.NaN;
  }

  /** Returns by how much an action would lower a subgoal's sum in a state. */
  double use(int action, int subgoal, long[] state) {
    return tests.get(subgoal) instanceof NumericCondition test
        ? -change(test.sum(), task.actions().get(action).updates()).value(state)
        : 0;
  }

  /** Returns the subgoals of a condition. Code, and a derived fact's falsity, are taken as met. */
  private int[] of(Condition condition) {
    Set<Integer> subgoals = new LinkedHashSet<>();
    for (Condition part : condition.conjuncts()) {
      if (part instanceof NumericCondition test) {
        split(test).forEach(half -> subgoals.add(number(half)));
      } else if (part instanceof Condition.Any
          || (part instanceof Comparison test
              && (test.value() == 1 || !Relevance.isDerived(test.fact())))) {
        subgoals.add(number(part));
      }
    }
    return subgoals.stream().mapToInt(Integer::intValue).toArray();
  }

  /** Returns conditions that say the same together, and in which every sum has to rise. */
  private static List<Condition> split(NumericCondition test) {
    LinearSum sum = test.sum();
    LinearSum negated = sum.times(-1);
    return switch (test.symbol()) {
      case "<", "<=" -> List.of(rising(negated, test));
      case "=" -> List.of(rising(sum, test), rising(negated, test));
      case "!=" -> List.of(rising(sum, test).or(rising(negated, test)));
      default -> List.of(test);
    };
  }

  private static Condition rising(LinearSum sum, NumericCondition like) {
    Stream<Sign> kept = Stream.of(Sign.ZERO, Sign.UNDEFINED).filter(like::accepts);
    return NumericCondition.of(
        sum, Stream.concat(Stream.of(Sign.POSITIVE), kept).toArray(Sign[]::new));
  }

  private int number(Condition test) {
    Integer known = numbers.get(test);
    if (known != null) {
      return known;
    }
    int subgoal = tests.size();
    tests.add(test);
    numbers.put(test, subgoal);
    if (test instanceof Comparison plain) {
      byFact.computeIfAbsent(plain.fact(), fact -> new ArrayList<>()).add(subgoal);
    } else if (test instanceof NumericCondition numeric) {
      for (int term = 0; term < numeric.sum().terms(); term++) {
        byQuantity
            .computeIfAbsent(numeric.sum().quantity(term), key -> new ArrayList<>())
            .add(subgoal);
      }
    } else {
      List<int[]> ways = ((Condition.Any) test).parts().stream().map(this::of).toList();
      sides.put(subgoal, ways);
      ways.forEach(way -> supporters.add(Supporter.of(Supporter.FREE, way, subgoal)));
    }
    return subgoal;
  }

  private void linkEffects(Action action) {
    Map<Condition, Map<Integer, Double>> gains = new LinkedHashMap<>();
    for (Effect effect : action.effects()) {
      for (int subgoal : byFact.getOrDefault(effect.fact(), List.of())) {
        if (effect.kind() != Effect.Kind.SET
            || ((Comparison) tests.get(subgoal)).accepts(effect.value())) {
          gains
              .computeIfAbsent(effect.condition(), key -> new TreeMap<>())
              .put(subgoal, Supporter.AT_ONCE);
        }
      }
    }
    gains.forEach((condition, each) -> add(action, of(action.precondition().and(condition)), each));
  }

  /** Updates that may or may not happen together are linked one by one. */
  private void linkUpdates(Action action, IntPredicate wanted, boolean asksForGain) {
    List<Update> updates = action.updates();
    if (updates.stream().anyMatch(Update::isConditional)) {
      updates.forEach(update -> link(action, List.of(update), wanted, asksForGain));
    } else if (!updates.isEmpty()) {
      link(action, updates, wanted, asksForGain);
    }
  }

  /** Where a gain depends on the state, that it is positive is a further subgoal. */
  private void link(Action action, List<Update> updates, IntPredicate wanted, boolean asksForGain) {
    Set<Integer> touched = new TreeSet<>();
    updates.forEach(update -> touched.addAll(byQuantity.getOrDefault(update.target(), List.of())));
    touched.removeIf(subgoal -> !wanted.test(subgoal));
    Condition guard = action.precondition().and(updates.get(0).condition());
    boolean isWhole = updates.size() == action.updates().size();
    Map<Integer, Double> gains = new TreeMap<>();
    for (int subgoal : touched) {
      NumericCondition test = (NumericCondition) tests.get(subgoal);
      LinearSum change = change(test.sum(), updates);
      LinearSum after = test.sum().plus(change);
      boolean assigns = updates.stream().anyMatch(update -> !update.adds());
      if (test.symbol().isEmpty()) {
        if (assigns && test.accepts(Sign.ZERO)) {
          gains.put(subgoal, Supporter.AT_ONCE);
        }
      } else if (assigns && isWhole && after.isConstant()) {
        if (test.accepts(Sign.of(after.constant(), 0))) {
          gains.put(subgoal, Supporter.AT_ONCE);
        }
      } else if (change.terms() > 0) {
        Condition rises =
            asksForGain
                ? NumericCondition.of(change, Sign.POSITIVE, Sign.UNDEFINED)
                : Condition.always();
        supporters.add(
            new Supporter(
                action.index(),
                of(guard.and(rises)),
                new int[] {subgoal},
                new double[] {leastFactor(change)},
                change));
      } else if (change.constant() > 0) {
        gains.put(subgoal, change.constant());
      }
    }
    if (!gains.isEmpty()) {
      add(action, of(guard), gains);
    }
  }

  /** Returns by how much some updates change a sum. */
  static LinearSum change(LinearSum sum, List<Update> updates) {
    LinearSum change = LinearSum.of(0);
    Set<Quantity> assigned = new HashSet<>();
    for (Update update : updates) {
      for (int term = 0; term < sum.terms(); term++) {
        if (sum.quantity(term) == update.target()
            && (update.adds() || assigned.add(update.target()))) {
          change = change.plus(update.change().times(sum.factor(term)));
        }
      }
    }
    return change;
  }

  /** A guess at a gain that is yet to become positive. */
  private static double leastFactor(LinearSum sum) {
    return IntStream.range(0, sum.terms())
        .mapToDouble(term -> Math.abs(sum.factor(term)))
        .filter(size -> size > 0)
        .min()
        .orElse(1);
  }

  private void add(Action action, int[] needs, Map<Integer, Double> gains) {
    supporters.add(
        new Supporter(
            action.index(),
            needs,
            gains.keySet().stream().mapToInt(Integer::intValue).toArray(),
            gains.values().stream().mapToDouble(Double::doubleValue).toArray(),
            null));
  }
}
