package dev.replan.planning.goap.internal;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.planning.Rule;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.space.Relevance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The values that each fact might take if no action ever took a value away. What this rules out is
 * out of reach in the real task too.
 */
final class ReachableValues {
  private final StateView from;
  private final int[] low;
  private final int[] high;
  private long work;
  private final Map<Fact, BitSet> constants = new HashMap<>();

  ReachableValues(Task task, StateView from) {
    this(task, task.actions(), task.facts(), from);
  }

  /** Uses only some actions, and answers only for some facts, which include all that they read. */
  ReachableValues(Task task, List<Action> actions, List<Fact> facts, StateView from) {
    this.from = from;
    this.low = new int[task.facts().size()];
    this.high = new int[low.length];
    for (Fact fact : facts) {
      int value = from.value(fact);
      low[fact.index()] = Relevance.isDerived(fact) ? 0 : value;
      high[fact.index()] = value;
      reach(fact, value);
    }
    saturate(task, actions);
  }

  /**
   * Returns whether the goal is out of reach once it counts that stocks run out. It takes what this
   * was made with, and narrows it.
   */
  boolean fallsShort(Task task, List<Action> actions, List<Fact> facts) {
    List<Action> usable = actions.stream().filter(action -> allows(action.precondition())).toList();
    int[] limits = Supplies.limits(usable, facts, high.length, from);
    work += 20L * Supplies.ROUNDS * (usable.size() + facts.size());
    if (!lowerTo(limits)) {
      return false;
    }
    List<Action> left = usable.stream().filter(action -> allows(action.precondition())).toList();
    ReachableValues narrower = new ReachableValues(task, left, facts, from);
    narrower.lowerTo(limits);
    boolean allowed = narrower.allows(task.goal());
    work += narrower.work;
    return !allowed;
  }

  private boolean lowerTo(int[] limits) {
    boolean lowered = false;
    for (int i = 0; i < high.length; i++) {
      lowered |= limits[i] < high[i];
      high[i] = Math.min(high[i], limits[i]);
    }
    return lowered;
  }

  /** Returns the work done so far, for {@link Meter#charge}. */
  long work() {
    return work;
  }

  /** Returns false only if the condition holds in no reachable state. */
  boolean allows(Condition condition) {
    work += 25;
    if (condition instanceof Condition.All all) {
      for (Condition part : all.parts()) {
        if (!allows(part)) {
          return false;
        }
      }
      return true;
    }
    return condition instanceof Condition.Any any
        ? any.parts().stream().anyMatch(this::allows)
        : allowsLeaf(condition);
  }

  /** Returns false only if the fact never lies between these bounds. */
  boolean allows(Fact fact, int atLeast, int atMost) {
    return high[fact.index()] >= atLeast && low[fact.index()] <= atMost;
  }

  private void saturate(Task task, List<Action> actions) {
    List<Action> waiting = new ArrayList<>(actions);
    List<Effect> effects = new ArrayList<>();
    List<Rule> rules = new ArrayList<>();
    task.strata().forEach(rules::addAll);
    boolean grew = true;
    while (grew) {
      grew = waiting.removeIf(action -> allows(action.precondition()) && fire(action, effects));
      grew |= effects.removeIf(effect -> allows(effect.condition()) && fire(effect));
      grew |= rules.removeIf(rule -> allows(rule.body()) && reach(rule.head(), 1));
    }
  }

  private boolean fire(Action action, List<Effect> postponed) {
    for (Effect effect : action.effects()) {
      if (effect.isConditional()) {
        postponed.add(effect);
      } else {
        fire(effect);
      }
    }
    return true;
  }

  /** An addition may be repeated, so it opens the whole way to a bound. */
  private boolean fire(Effect effect) {
    Fact fact = effect.fact();
    if (effect.kind() == Effect.Kind.SET) {
      return reach(fact, effect.value());
    }
    return effect.value() == 0 || reach(fact, effect.value() > 0 ? fact.max() : fact.min());
  }

  private boolean reach(Fact fact, int value) {
    work += 15;
    low[fact.index()] = Math.min(low[fact.index()], value);
    high[fact.index()] = Math.max(high[fact.index()], value);
    if (fact instanceof EnumFact) {
      constants.computeIfAbsent(fact, key -> new BitSet()).set(value);
    }
    return true;
  }

  private boolean allowsLeaf(Condition leaf) {
    if (leaf instanceof Comparison test) {
      return allowsTest(test);
    }
    return !(leaf instanceof Condition.Procedural code)
        || code.mayReadAnyFact()
        || code.reads().stream().anyMatch(fact -> low[fact.index()] < high[fact.index()])
        || code.holds(from);
  }

  private boolean allowsTest(Comparison test) {
    Fact fact = test.fact();
    if (test.relation() != Comparison.Relation.EQUAL) {
      return test.accepts(low[fact.index()]) || test.accepts(high[fact.index()]);
    }
    BitSet reached = fact instanceof EnumFact ? constants.get(fact) : null;
    return reached == null ? allows(fact, test.value(), test.value()) : reached.get(test.value());
  }
}
