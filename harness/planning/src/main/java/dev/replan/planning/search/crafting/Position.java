package dev.replan.planning.search.crafting;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.search.space.ConditionAnalysis;
import dev.replan.planning.search.space.Relevance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the facts that say where the agent is. */
final class Position {
  private Position() {}

  /**
   * Returns a fact that is only ever assigned, or flags that actions swap for each other. Of
   * several such groups it is the one that most other actions ask for. It may be empty.
   */
  static Set<Fact> of(Relevance relevance) {
    Set<Fact> best = Set.of();
    long most = 0;
    for (Set<Fact> group : groups(relevance)) {
      long users = relevance.actions().stream().filter(action -> asksFor(action, group)).count();
      if (users > most) {
        most = users;
        best = group;
      }
    }
    return best;
  }

  static boolean changes(Action action, Set<Fact> position) {
    return action.effects().stream().anyMatch(effect -> position.contains(effect.fact()));
  }

  private static boolean asksFor(Action action, Set<Fact> group) {
    return !changes(action, group)
        && !Collections.disjoint(ConditionAnalysis.facts(action.precondition()), group);
  }

  private static List<Set<Fact>> groups(Relevance relevance) {
    Map<Fact, Set<Fact>> groupOf = new LinkedHashMap<>();
    for (Action action : relevance.actions()) {
      List<Effect> flags =
          relevance.effects(action).stream().filter(e -> e.fact() instanceof BoolFact).toList();
      if (flags.size() > 1 && flags.stream().filter(effect -> effect.value() == 1).count() == 1) {
        flags.forEach(effect -> join(groupOf, flags.get(0).fact(), effect.fact()));
      }
    }
    List<Set<Fact>> groups = new ArrayList<>();
    groupOf.forEach(
        (fact, group) -> {
          if (fact.equals(group.iterator().next())) {
            groups.add(group);
          }
        });
    for (Fact fact : relevance.facts()) {
      var writes = relevance.writers().effectsOn(fact);
      if (!(fact instanceof BoolFact)
          && writes.size() > 1
          && writes.stream().allMatch(write -> write.effect().kind() == Effect.Kind.SET)) {
        groups.add(Set.of(fact));
      }
    }
    return groups;
  }

  private static void join(Map<Fact, Set<Fact>> groupOf, Fact first, Fact second) {
    Set<Fact> group = groupOf.computeIfAbsent(first, fact -> new LinkedHashSet<>(Set.of(fact)));
    if (!group.contains(second)) {
      for (Fact member : groupOf.getOrDefault(second, Set.of(second))) {
        group.add(member);
        groupOf.put(member, group);
      }
    }
  }
}
