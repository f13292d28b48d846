package dev.replan.planning.goap;

import dev.replan.planning.Answer;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.BackwardModel;
import dev.replan.planning.goap.internal.ForwardModel;
import dev.replan.planning.goap.internal.Model;
import dev.replan.planning.search.space.Prices;

/**
 * Finds plans for one task's goal, from any state. {@link Answer.Solved#provedCheapest()} says
 * whether one is known to be the cheapest. Making one takes up to tens of milliseconds, so keep it:
 * it is immutable, and threads share it. {@link Task#withGoal} gives a task another goal.
 */
public final class Goap {
  /** The states that a search keeps before it gives up, unless told otherwise. */
  public static final int DEFAULT_STATE_LIMIT = 100_000;

  private final Task task;
  private final Model model;
  private final double noise;
  private final long stateLimit;

  private Goap(Task task, Model model, double noise, long stateLimit) {
    this.task = task;
    this.model = model;
    this.noise = noise;
    this.stateLimit = stateLimit;
  }

  /**
   * Searches from the state towards the goal. This handles every task, and is the faster way. Where
   * counters spell too many states for a proof, it returns the best plan that it has found.
   */
  public static Goap forward(Task task) {
    return new Goap(task, new ForwardModel(task), 0, DEFAULT_STATE_LIMIT);
  }

  /**
   * Searches from the goal back to the state.
   *
   * @throws IllegalArgumentException naming what regression cannot express, such as a derived fact
   *     or a procedural condition that reads a fact which actions change
   */
  public static Goap backward(Task task) {
    return new Goap(task, new BackwardModel(task), 0, DEFAULT_STATE_LIMIT);
  }

  /**
   * Makes each search raise each action's cost by a random share between 0 and {@code share}. A
   * plan that would have been the cheapest then costs at most {@code 1 + share} times as much.
   * {@link #newSearch(long)} sets the seed.
   */
  public Goap withNoise(double share) {
    return new Goap(task, model, Prices.checkNoise(share), stateLimit);
  }

  /**
   * Makes a search give up, at {@link Answer.Limit#MEMORY}, once it keeps this many states and has
   * no plan.
   */
  public Goap withStateLimit(long states) {
    if (states < 1) {
      throw new IllegalArgumentException("the state limit must be at least 1, but is " + states);
    }
    return new Goap(task, model, noise, states);
  }

  /** Plans in one go. To plan often, or in slices, keep a {@link #newSearch()}. */
  public Answer plan(StateView from) {
    return newSearch().plan(from);
  }

  /** Returns a search for one thread, with seed 0. */
  public Search newSearch() {
    return newSearch(0);
  }

  /** Returns a search for one thread. The seed decides the noise of each plan that it makes. */
  public Search newSearch(long seed) {
    return new Search(task, model.newSearch(new Prices(noise, seed), 1, stateLimit));
  }
}
