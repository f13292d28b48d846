package dev.replan.planning;

import java.util.ArrayList;
import java.util.List;

/** Orders rules so that a derived fact is complete before any rule needs it to be false. */
final class Strata {
  private Strata() {}

  static List<List<Rule>> of(List<Rule> rules, int facts) {
    int[] level = new int[facts];
    boolean raised = !rules.isEmpty();
    while (raised) {
      raised = false;
      for (Rule rule : rules) {
        int needed = neededLevel(rule, level);
        if (needed > rules.size()) {
          throw new IllegalArgumentException(
              "the rules for " + rule.head() + " rest on a fact that depends on its own negation");
        }
        if (needed > level[rule.head().index()]) {
          level[rule.head().index()] = needed;
          raised = true;
        }
      }
    }
    List<List<Rule>> strata = new ArrayList<>();
    for (Rule rule : rules) {
      while (strata.size() <= level[rule.head().index()]) {
        strata.add(new ArrayList<>());
      }
      strata.get(level[rule.head().index()]).add(rule);
    }
    return strata.stream().filter(stratum -> !stratum.isEmpty()).map(List::copyOf).toList();
  }

  private static int neededLevel(Rule rule, int[] level) {
    int[] needed = {0};
    rule.body()
        .forEachLeaf(
            leaf -> {
              if (leaf instanceof NumericCondition) {
                return;
              }
              if (!(leaf instanceof Comparison test)) {
                throw new IllegalArgumentException(
                    "the rule for " + rule.head() + " cannot use the procedural condition " + leaf);
              }
              if (test.fact() instanceof BoolFact flag && flag.isDerived()) {
                needed[0] = Math.max(needed[0], level[flag.index()] + 1 - test.value());
              }
            });
    return needed[0];
  }
}
