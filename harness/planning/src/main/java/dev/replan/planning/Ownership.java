package dev.replan.planning;

import java.util.List;

/** Refuses facts of another task, whose bits would mean something else in this one. */
final class Ownership {
  private final List<Fact> facts;

  Ownership(List<Fact> facts) {
    this.facts = facts;
  }

  void check(Action action) {
    check(action.precondition(), action.name());
    action.costReads().forEach(fact -> check(fact, action.name()));
    for (Effect effect : action.effects()) {
      check(effect.fact(), action.name());
      check(effect.condition(), action.name());
    }
  }

  void check(Rule rule) {
    check(rule.head(), "a rule");
    check(rule.body(), "a rule");
  }

  void check(Condition condition, String user) {
    condition.forEachLeaf(
        leaf -> {
          if (leaf instanceof Comparison comparison) {
            check(comparison.fact(), user);
          } else if (leaf instanceof Condition.Procedural procedural) {
            procedural.reads().forEach(fact -> check(fact, user));
          }
        });
  }

  void check(Fact fact, String user) {
    if (fact.index() >= facts.size() || facts.get(fact.index()) != fact) {
      throw new IllegalArgumentException(user + " uses " + fact + ", a fact of another task");
    }
  }
}
