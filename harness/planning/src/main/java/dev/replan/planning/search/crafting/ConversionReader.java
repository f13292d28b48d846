package dev.replan.planning.search.crafting;

import static dev.replan.planning.search.crafting.Conversion.ANY;
import static dev.replan.planning.search.crafting.Conversion.opposite;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Comparison.Relation;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.planning.search.crafting.Conversion.Use;
import dev.replan.planning.search.space.ConditionAnalysis;
import dev.replan.planning.search.space.Relevance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Restates actions and goals as conversions: one for each way that their conditions can hold. */
final class ConversionReader {
  /** Further cases of one action are left out. */
  private static final int MAX_CASES = 16;

  private final Relevance relevance;
  private final Set<Fact> position;

  /** The facts that actions change, but for the position. */
  private final Set<Fact> stocks = new HashSet<>();

  /** The item of each gauge. The next item is its negative. */
  private final Map<Gauge, Integer> items = new LinkedHashMap<>();

  ConversionReader(Relevance relevance, Set<Fact> position) {
    this.relevance = relevance;
    this.position = position;
    for (Action action : relevance.actions()) {
      relevance.effects(action).forEach(effect -> stocks.add(effect.fact()));
    }
    stocks.removeAll(position);
  }

  List<Gauge> gauges() {
    return List.copyOf(items.keySet());
  }

  /** Returns whether a condition depends on nothing that changes and that items cannot express. */
  boolean understands(Condition condition) {
    return ConditionAnalysis.leaves(condition).stream()
        .allMatch(
            leaf ->
                !ConditionAnalysis.mayReadAnyFact(leaf)
                    && ConditionAnalysis.facts(leaf).stream().noneMatch(Relevance::isDerived)
                    && (isOnItems(leaf)
                        || Collections.disjoint(ConditionAnalysis.facts(leaf), stocks)));
  }

  List<Conversion> readGoal(Condition goal) {
    return cases(goal).stream()
        .map(parts -> convert(Conversion.GOAL, parts, List.of(), false))
        .toList();
  }

  List<Conversion> read(Action action, int operator) {
    List<Effect> effects =
        relevance.effects(action).stream().filter(e -> stocks.contains(e.fact())).toList();
    boolean costIsLocal =
        !action.hasFixedCost()
            && (action.costReads().isEmpty()
                || !Collections.disjoint(action.costReads(), position));
    List<Condition> triggers =
        effects.stream().filter(Effect::isConditional).map(Effect::condition).distinct().toList();
    List<Conversion> conversions = new ArrayList<>();
    for (int fired = 0; fired < Math.min(MAX_CASES, Math.pow(2, triggers.size())); fired++) {
      Set<Condition> holding = new HashSet<>(Set.of(Condition.always()));
      Condition whole = action.precondition();
      for (int i = 0; i < triggers.size(); i++) {
        boolean holds = i < Integer.SIZE && (fired >> i & 1) == 1;
        whole = whole.and(holds ? triggers.get(i) : triggers.get(i).negate());
        if (holds) {
          holding.add(triggers.get(i));
        }
      }
      List<Effect> made = effects.stream().filter(e -> holding.contains(e.condition())).toList();
      for (List<Condition> parts : cases(whole)) {
        conversions.add(convert(operator, parts, made, costIsLocal));
      }
    }
    return conversions;
  }

  private boolean isOnItems(Condition leaf) {
    return leaf instanceof Comparison test && stocks.contains(test.fact());
  }

  /** Multiplies out the disjunctions that involve items. */
  private List<List<Condition>> cases(Condition condition) {
    List<List<Condition>> cases = List.of(List.of());
    for (Condition part : condition.conjuncts()) {
      List<List<Condition>> longer = new ArrayList<>();
      for (List<Condition> way : ways(part)) {
        for (List<Condition> before : cases) {
          List<Condition> both = new ArrayList<>(before);
          both.addAll(way);
          longer.add(both);
        }
      }
      cases = longer.subList(0, Math.min(longer.size(), MAX_CASES));
    }
    return cases;
  }

  private List<List<Condition>> ways(Condition part) {
    if (part instanceof Condition.Any any
        && ConditionAnalysis.leaves(any).stream().anyMatch(this::isOnItems)) {
      return any.parts().stream().flatMap(way -> cases(way).stream()).toList();
    }
    if (part instanceof Comparison test
        && test.relation() == Relation.NOT_EQUAL
        && Relevance.isCounter(test.fact())
        && isOnItems(test)) {
      return ways(
          Condition.any(
              new Comparison(test.fact(), Relation.AT_MOST, test.value()).negate(),
              new Comparison(test.fact(), Relation.AT_LEAST, test.value()).negate()));
    }
    return List.of(List.of(part));
  }

  private Conversion convert(
      int operator, List<Condition> parts, List<Effect> effects, boolean costIsLocal) {
    Map<Integer, Use> uses = new TreeMap<>();
    List<Condition> rest = new ArrayList<>();
    for (Condition part : parts) {
      if (part instanceof Comparison test && isOnItems(test)) {
        require(uses, test);
      } else {
        rest.add(part);
      }
    }
    effects.forEach(effect -> cause(uses, effect));
    Condition setting = Condition.all(rest);
    boolean isLocal =
        costIsLocal
            || ConditionAnalysis.mayReadAnyFact(setting)
            || ConditionAnalysis.facts(setting).stream()
                .anyMatch(fact -> position.contains(fact) || Relevance.isDerived(fact));
    return new Conversion(
        operator, uses.values().toArray(Use[]::new), setting, isLocal && !position.isEmpty());
  }

  private void require(Map<Integer, Use> uses, Comparison test) {
    Fact fact = test.fact();
    if (fact instanceof EnumFact) {
      for (int value = fact.min(); value <= fact.max(); value++) {
        int item = item(new Gauge.OfValue(fact, value));
        if (!test.accepts(value)) {
          require(uses, opposite(item), 0);
        } else if (test.relation() == Relation.EQUAL) {
          require(uses, item, 1);
        }
      }
      return;
    }
    int item = item(new Gauge.OfFact(fact));
    if (test.relation() != Relation.AT_MOST) {
      require(uses, item, test.value());
    }
    if (test.relation() != Relation.AT_LEAST) {
      require(uses, opposite(item), -(double) test.value());
    }
  }

  private static void require(Map<Integer, Use> uses, int item, double least) {
    Use known = uses.get(item);
    double most = known == null ? least : Math.max(least, known.least());
    uses.put(item, new Use(item, most, 0, false));
  }

  private void cause(Map<Integer, Use> uses, Effect effect) {
    Fact fact = effect.fact();
    if (fact instanceof EnumFact) {
      for (int value = fact.min(); value <= fact.max(); value++) {
        cause(uses, new Gauge.OfValue(fact, value), value == effect.value() ? 1 : 0, true);
      }
    } else {
      cause(uses, new Gauge.OfFact(fact), effect.value(), effect.kind() == Effect.Kind.SET);
    }
  }

  private void cause(Map<Integer, Use> uses, Gauge gauge, double amount, boolean assigns) {
    for (int item : new int[] {item(gauge), opposite(item(gauge))}) {
      Use known = uses.getOrDefault(item, new Use(item, ANY, 0, false));
      double signed = Conversion.isNegative(item) ? -amount : amount;
      double change = assigns ? signed : known.change() + signed;
      uses.put(item, new Use(item, known.least(), change, assigns || known.assigns()));
    }
  }

  private int item(Gauge gauge) {
    return items.computeIfAbsent(gauge, added -> 2 * items.size());
  }
}
