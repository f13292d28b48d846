package dev.replan.planning.search.heuristic;

import dev.replan.planning.Action;
import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import dev.replan.planning.search.space.ConditionAnalysis;
import dev.replan.planning.search.space.Relevance;
import dev.replan.planning.search.space.Writers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Chooses the sets of facts to project a task onto: each goal fact with the facts nearest behind
 * it. A small game domain fits one pattern, whose distances are then exact.
 */
public final class Patterns {
  private static final int MAX_STATES = 4096;
  private static final int MAX_TRANSITIONS = 1 << 18;
  private static final int MAX_PATTERNS = 32;

  private Patterns() {}

  /** Returns projections whose distances add up to a lower bound on a plan's cost. */
  public static List<Projection> project(Task task, Relevance relevance) {
    List<Action> actions = relevance.actions();
    double[] costs = actions.stream().mapToDouble(Action::baseCost).toArray();
    int limit = Math.min(MAX_STATES, MAX_TRANSITIONS / Math.max(1, actions.size()));
    List<Projection> projections = new ArrayList<>();
    for (Set<Fact> pattern : choose(task, relevance, limit)) {
      projections.add(new Projection(task, List.copyOf(pattern), actions, costs));
    }
    return projections;
  }

  private static List<Set<Fact>> choose(Task task, Relevance relevance, int limit) {
    Set<Action> useful = new HashSet<>(relevance.actions());
    List<Set<Fact>> patterns = new ArrayList<>();
    Set<Fact> covered = new HashSet<>();
    Set<Fact> open = new LinkedHashSet<>();
    for (Fact goal : ConditionAnalysis.facts(task.goal())) {
      if (patterns.size() == MAX_PATTERNS
          || covered.contains(goal)
          || !fits(Set.of(), goal, limit)) {
        continue;
      }
      Set<Fact> group = group(goal, relevance.writers(), useful, limit);
      covered.addAll(group);
      Set<Fact> merged = new LinkedHashSet<>(open);
      merged.addAll(group);
      if (states(merged) > limit) {
        patterns.add(open);
        open = group;
      } else {
        open = merged;
      }
    }
    if (!open.isEmpty()) {
      patterns.add(open);
    }
    return patterns;
  }

  /** Walks breadth first from a fact to the conditions of the actions that change it. */
  private static Set<Fact> group(Fact goal, Writers writers, Set<Action> useful, int limit) {
    List<Fact> group = new ArrayList<>(List.of(goal));
    for (int i = 0; i < group.size(); i++) {
      for (Writers.Write write : writers.effectsOn(group.get(i))) {
        if (useful.contains(write.action())) {
          for (Fact fact : ConditionAnalysis.facts(write.condition())) {
            if (!group.contains(fact) && fits(group, fact, limit)) {
              group.add(fact);
            }
          }
        }
      }
    }
    return new LinkedHashSet<>(group);
  }

  private static boolean fits(Collection<Fact> pattern, Fact fact, int limit) {
    return !Relevance.isDerived(fact) && states(pattern) * values(fact) <= limit;
  }

  private static long states(Collection<Fact> pattern) {
    long states = 1;
    for (Fact fact : pattern) {
      states *= values(fact);
    }
    return states;
  }

  public static long values(Fact fact) {
    return (long) fact.max() - fact.min() + 1;
  }
}
