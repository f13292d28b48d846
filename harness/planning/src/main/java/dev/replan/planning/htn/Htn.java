package dev.replan.planning.htn;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Condition;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.List;

/**
 * A hierarchical task network. Its plan is the first decomposition of the root, trying methods in
 * their order, in which every condition holds. It is immutable, so threads share it.
 *
 * <pre>{@code
 * Htn.of(task, compound("live",
 *     method("eat").when(hungry.isTrue()).achieve(holdsFood.isTrue()).then(eat),
 *     method("wander").then(stroll, rest)));
 * }</pre>
 */
public final class Htn {
  /** How deeply compound tasks may nest, unless told otherwise. */
  public static final int DEFAULT_DEPTH_LIMIT = 64;

  private final Network network;
  private final int depthLimit;

  private Htn(Network network, int depthLimit) {
    this.network = network;
    this.depthLimit = depthLimit;
  }

  /**
   * Checks a network against the task whose facts and actions it uses. The task's goal is ignored.
   *
   * @throws IllegalArgumentException if it uses an unknown name or a fact of another task, declares
   *     a compound task twice, or has a method that can never apply
   */
  public static Htn of(Task task, Compound root) {
    return new Htn(new Network(task, root), DEFAULT_DEPTH_LIMIT);
  }

  /** Declares a compound task with its methods, the highest priority first. */
  public static Compound compound(String name, Method... methods) {
    return compound(name, List.of(methods));
  }

  /** Declares a compound task from a list of methods, such as one for each target. */
  public static Compound compound(String name, List<Method> methods) {
    return new Compound(name, List.copyOf(methods));
  }

  /** Declares a method that always applies and does nothing, to be added to. */
  public static Method method(String name) {
    return new Method(name, Condition.always(), Condition.always(), List.of());
  }

  /**
   * Bounds recursion. A branch that nests deeper fails, and a search that then finds no plan gives
   * up at {@link Answer.Limit#INCOMPLETE}.
   */
  public Htn withDepthLimit(int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("the depth limit must be at least 1, but is " + limit);
    }
    return new Htn(network, limit);
  }

  public Task task() {
    return network.task();
  }

  /** Returns the actions that can appear in a plan. */
  public List<Action> actions() {
    return network.actions();
  }

  /** Returns the conditions of the methods and the GOAP goals. */
  public List<Condition> conditions() {
    return network.conditions();
  }

  /** Plans in one go. */
  public Answer plan(StateView from) {
    return newSearch().plan(from);
  }

  /** Returns a search for one thread. */
  public HtnSearch newSearch() {
    return new HtnSearch(new Decomposer(network, depthLimit));
  }

  /** Returns the name of the root. */
  @Override
  public String toString() {
    return network.root().name();
  }
}
