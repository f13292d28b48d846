package dev.replan.planning.search.crafting;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Comparison.Relation;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Sign;
import dev.replan.planning.Update;
import dev.replan.planning.search.space.ConditionAnalysis;
import dev.replan.planning.search.space.Relevance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Restates actions and goals as conversions: one for each way that their conditions can hold. */
final class ConversionReader {
  /** Further cases of one action are left out. */
  private static final int MAX_CASES = 16;

  private final Relevance relevance;
  private final Set<Fact> position;

  /** The facts that actions change, but for the position. */
  private final Set<Fact> stocks = new HashSet<>();

  private final Items items;
  private boolean droppedChange;

  ConversionReader(Relevance relevance, Condition goal, Set<Fact> position) {
    this.relevance = relevance;
    this.position = position;
    List<Condition> conditions = ConditionAnalysis.of(relevance.actions(), List.of(goal));
    relevance.facts().forEach(fact -> conditions.addAll(relevance.writers().rulesFor(fact)));
    for (Action action : relevance.actions()) {
      relevance.effects(action).forEach(effect -> stocks.add(effect.fact()));
      action.updates().forEach(update -> conditions.add(update.condition()));
    }
    stocks.removeAll(position);
    items =
        new Items(
            conditions.stream()
                .flatMap(condition -> ConditionAnalysis.leaves(condition).stream())
                .filter(NumericCondition.class::isInstance)
                .map(NumericCondition.class::cast)
                .toList());
  }

  boolean hasDroppedChange() {
    return droppedChange;
  }

  List<Gauge> gauges() {
    return items.gauges();
  }

  /** Returns whether a condition depends on nothing that changes and that items cannot express. */
  boolean understands(Condition condition) {
    return ConditionAnalysis.leaves(spellOut(condition)).stream()
        .allMatch(
            leaf ->
                !ConditionAnalysis.mayReadAnyFact(leaf)
                    && ConditionAnalysis.facts(leaf).stream().noneMatch(Relevance::isDerived)
                    && (isOnItems(leaf)
                        || Collections.disjoint(ConditionAnalysis.facts(leaf), stocks)));
  }

  List<Conversion> readGoal(Condition goal) {
    return cases(spellOut(goal)).stream()
        .flatMap(parts -> convert(Conversion.GOAL, parts, List.of(), List.of(), false).stream())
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
        Stream.concat(
                effects.stream().map(Effect::condition),
                action.updates().stream().map(Update::condition))
            .filter(condition -> !condition.equals(Condition.always()))
            .distinct()
            .toList();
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
      List<Update> updates =
          action.updates().stream().filter(update -> holding.contains(update.condition())).toList();
      for (List<Condition> parts : cases(spellOut(whole))) {
        convert(operator, parts, made, updates, costIsLocal).ifPresent(conversions::add);
      }
    }
    return conversions;
  }

  /** Replaces each derived fact by its rules, unless they read derived facts themselves. */
  private Condition spellOut(Condition condition) {
    if (condition instanceof Condition.All all) {
      return Condition.all(all.parts().stream().map(this::spellOut).toList());
    }
    if (condition instanceof Condition.Any any) {
      return Condition.any(any.parts().stream().map(this::spellOut).toList());
    }
    if (condition instanceof Comparison test && Relevance.isDerived(test.fact())) {
      Condition rules = Condition.any(relevance.writers().rulesFor(test.fact()));
      if (ConditionAnalysis.facts(rules).stream().noneMatch(Relevance::isDerived)) {
        return test.value() == 1 ? rules : rules.negate();
      }
    }
    return condition;
  }

  private boolean isOnItems(Condition leaf) {
    if (leaf instanceof NumericCondition test) {
      return !test.sum().isConstant() && !test.symbol().isEmpty();
    }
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
    if (part instanceof NumericCondition test && isOnItems(test) && test.symbol().equals("!=")) {
      return List.of(
          List.of(NumericCondition.of(test.sum(), Sign.NEGATIVE)),
          List.of(NumericCondition.of(test.sum(), Sign.POSITIVE)));
    }
    return List.of(List.of(part));
  }

  private Optional<Conversion> convert(
      int operator,
      List<Condition> parts,
      List<Effect> effects,
      List<Update> updates,
      boolean costIsLocal) {
    Items.Uses uses = items.new Uses();
    List<Condition> rest = new ArrayList<>();
    for (Condition part : parts) {
      if (part instanceof Comparison test && isOnItems(test)) {
        uses.require(test);
      } else if (part instanceof NumericCondition test && isOnItems(test)) {
        uses.require(test);
      } else {
        rest.add(part);
      }
    }
    effects.forEach(uses::cause);
    if (!uses.cause(updates)) {
      droppedChange = true;
      return Optional.empty();
    }
    Condition setting = Condition.all(rest);
    boolean isLocal =
        costIsLocal
            || ConditionAnalysis.mayReadAnyFact(setting)
            || ConditionAnalysis.facts(setting).stream()
                .anyMatch(fact -> position.contains(fact) || Relevance.isDerived(fact));
    return Optional.of(
        new Conversion(operator, uses.toArray(), setting, isLocal && !position.isEmpty()));
  }
}
