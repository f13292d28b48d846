package dev.replan.planning.htn;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Condition;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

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
  public static final int DEFAULT_DEPTH_LIMIT = 50_000;

  /** Backtracking is exponential within any depth, so a search gives up after this much work. */
  public static final long EVALUATION_LIMIT = 1_000_000;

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
    return new Compound(name, List.copyOf(methods), null, List::of);
  }

  /**
   * Declares a compound task with a parameter. For several parameters, use a record of them.
   *
   * @param arguments the values that the parameter can take, such as the slots of a role
   * @param methods the methods for one argument, the highest priority first
   */
  public static <T> Parameterised<T> compound(
      String name, Collection<T> arguments, Function<T, List<Method>> methods) {
    return new Parameterised<>(name, arguments, methods);
  }

  /** Declares a method that always applies and does nothing, to be added to. */
  public static Method method(String name) {
    return new Method(name, Condition.always(), Condition.always(), List.of());
  }

  /**
   * Bounds recursion. A search that has to nest deeper gives up at {@link Answer.Limit#INCOMPLETE}.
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

  /** Returns the root's methods, the highest priority first. */
  public List<Method> methods() {
    return network.root().methods();
  }

  /** Returns the whole network as text, a line for each method. */
  public String outline() {
    return network.outline();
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
