package dev.replan.planning.htn;

import dev.replan.planning.Condition;
import dev.replan.planning.Plan;
import java.util.List;

/** A plan with the methods that led to it, and what they ask of an agent that follows it. */
public final class Branch {
  private final Plan plan;
  private final List<String> methods;
  private final TraversalRecord traversal;
  private final List<List<Requirement>> guards;
  private final List<Condition> promises;

  Branch(
      Plan plan,
      List<String> methods,
      TraversalRecord traversal,
      List<List<Requirement>> guards,
      List<Condition> promises) {
    this.plan = plan;
    this.methods = List.copyOf(methods);
    this.traversal = traversal;
    this.guards = List.copyOf(guards);
    this.promises = List.copyOf(promises);
  }

  public Plan plan() {
    return plan;
  }

  /** Returns the names of the methods in the order in which they were chosen, the root's first. */
  public List<String> methods() {
    return methods;
  }

  /** Returns whether every method was the first of its task, so that no branch ranks higher. */
  public boolean isFirstChoice() {
    return traversal.isFirstChoice();
  }

  /** Returns what the methods around a step need to hold before it; see {@link Method#when}. */
  public List<Requirement> guards(int step) {
    return guards.get(step);
  }

  /** Returns the GOAP goals that are to hold after a step. */
  public Condition promise(int step) {
    return promises.get(step);
  }

  public TraversalRecord traversal() {
    return traversal;
  }

  @Override
  public String toString() {
    return String.join(" > ", methods) + ": " + plan;
  }
}
