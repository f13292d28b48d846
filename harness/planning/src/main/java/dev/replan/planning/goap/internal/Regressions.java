package dev.replan.planning.goap.internal;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import dev.replan.planning.search.space.ConditionAnalysis;
import dev.replan.planning.search.space.Relevance;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Splits a task's actions into cases that regression can handle, or refuses it by name. */
final class Regressions {
  private static final int MAX_CASES = 200_000;

  /** An action where one clause holds, so that exactly these effects take place. */
  record Case(Action action, Clause precondition, List<Effect> effects) {}

  private final Relevance relevance;

  Regressions(Relevance relevance) {
    this.relevance = relevance;
  }

  static IllegalArgumentException refusal(String feature, String place) {
    return new IllegalArgumentException(
        "backward search does not support " + feature + " (" + place + ")");
  }

  List<Clause> goals(Task task) {
    return clauses(task.goal(), "the goal");
  }

  List<Case> cases() {
    List<Case> cases = new ArrayList<>();
    for (Action action : relevance.actions()) {
      if (!action.hasFixedCost() && (action.costReads().isEmpty() || change(action.costReads()))) {
        throw refusal(
            "state-dependent costs that may read a fact which actions change", "" + action);
      }
      cases.addAll(split(action));
      if (cases.size() > MAX_CASES) {
        throw refusal("more than " + MAX_CASES + " cases of actions", "reached at " + action);
      }
    }
    return cases;
  }

  /** Each distinct condition of an effect either holds or does not. */
  private List<Case> split(Action action) {
    List<Effect> effects = relevance.effects(action);
    Map<Clause, List<Condition>> cases = new LinkedHashMap<>();
    clauses(action.precondition(), action.name())
        .forEach(clause -> cases.put(clause, List.of(Condition.always())));
    effects.stream()
        .filter(Effect::isConditional)
        .map(Effect::condition)
        .distinct()
        .forEach(condition -> splitOn(condition, cases, action));
    List<Case> result = new ArrayList<>();
    cases.forEach(
        (clause, met) ->
            result.add(
                new Case(
                    action,
                    clause,
                    effects.stream().filter(effect -> met.contains(effect.condition())).toList())));
    return result;
  }

  private void splitOn(Condition condition, Map<Clause, List<Condition>> cases, Action action) {
    List<Clause> holds = clauses(condition, action.name());
    List<Clause> fails = clauses(condition.negate(), action.name());
    Map<Clause, List<Condition>> before = new LinkedHashMap<>(cases);
    cases.clear();
    before.forEach(
        (clause, met) -> {
          List<Condition> more = new ArrayList<>(met);
          more.add(condition);
          clause.andAny(holds).forEach(narrower -> cases.put(narrower, more));
          clause.andAny(fails).forEach(narrower -> cases.put(narrower, met));
        });
    if (cases.size() > Clause.MAX_ALTERNATIVES) {
      throw refusal(
          "conditional effects with more than " + Clause.MAX_ALTERNATIVES + " cases", "" + action);
    }
  }

  private List<Clause> clauses(Condition condition, String user) {
    for (Fact fact : ConditionAnalysis.facts(condition)) {
      if (Relevance.isDerived(fact)) {
        throw refusal("derived predicates", fact + " in " + user);
      }
    }
    for (Condition leaf : ConditionAnalysis.leaves(condition)) {
      if (leaf instanceof Condition.Procedural code
          && (code.mayReadAnyFact() || change(code.reads()))) {
        throw refusal(
            "procedural conditions that may read a fact which actions change",
            leaf + " in " + user);
      }
    }
    return Clause.alternatives(condition, user);
  }

  private boolean change(List<Fact> facts) {
    return facts.stream()
        .anyMatch(
            fact -> Relevance.isDerived(fact) || !relevance.writers().effectsOn(fact).isEmpty());
  }
}
