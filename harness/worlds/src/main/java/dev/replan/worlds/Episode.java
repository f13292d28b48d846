package dev.replan.worlds;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * An agent's hold on one run. Simulated time passes only inside {@link #perform}, {@link
 * #waitUntil}, {@link #awaitChange} and {@link #await}, and the world changes meanwhile. Once the
 * episode is over they return at once. The harness implements this interface.
 */
public interface Episode {
  World world();

  /**
   * Returns the state as the agent observes it. It is one object throughout, and changes in place.
   */
  StateView state();

  /** Returns the seconds since the start. */
  double now();

  /** Returns the time at which the episode is lost. */
  double timeout();

  boolean isOver();

  /** Counts the times so far that the agent observed what its own actions did not predict. */
  long changes();

  /** Returns the agent's own seeded random numbers, which say nothing of the interference. */
  RandomGenerator random();

  /** Returns the action that one of the agent's {@link Reflex}es calls for now, if any does. */
  @Nullable Action reflex();

  /** Carries out an action, and says whether it took effect. A failed one takes its time too. */
  boolean perform(Action action);

  void waitUntil(double time);

  /** Waits until the agent observes a change, or until a time if that comes first. */
  void awaitChange(double until);

  default void awaitChange() {
    awaitChange(Double.POSITIVE_INFINITY);
  }

  /**
   * Starts the agent's planner on the world's task, or on one made from it by {@link
   * Task#withGoal}. No time passes yet. A plan in the answer has been checked from {@code from}.
   *
   * @param untilReflex promises that the agent will stand still and drop the answer if a reflex
   *     fires, so that a planner in another process need not be waited for past that moment
   */
  Thought think(Task task, State from, boolean untilReflex);

  /** Runs a search of the agent's own now, and charges it like a call to its planner. */
  Thought think(Supplier<Answer> search);

  /**
   * Waits until a thought is ready, and counts its span as deliberation. Returns false if the
   * episode ended first or, with {@code untilReflex}, if a reflex fired.
   */
  boolean await(Thought thought, boolean untilReflex);

  /**
   * Waits out the price of a slice of the agent's own search. If thinking is measured, that is the
   * wall time since the agent last let time pass.
   *
   * @param searches how many began in this slice; each counts as a planner call and pays the fixed
   *     price
   */
  void chargeSlice(long searches, Effort effort);

  /**
   * Waits out the price of one decision that is no planner call.
   *
   * @param units what the agent counts its work in; each is priced as an evaluation
   * @param nanos the wall time that it took
   */
  void chargeDecision(long units, long nanos);

  /** Does the same for a decision that made a plan, which counts as a planner call. */
  void chargePlan(long units, long nanos);

  /** Returns whether the price of thinking depends on the units that the agent reports. */
  boolean pricesUnits();

  /**
   * Runs work that keeps to a limit of its own on wall time, such as asking another process. Until
   * then the episode does not count as stalled. No simulated time passes.
   */
  <T> T within(long nanos, Supplier<T> work);

  /** Tells a replay that the agent now follows these steps. */
  void planAdopted(List<Action> steps);

  /** Tells a replay why the agent gave up its plan, and counts that. */
  void planDropped(String reason);

  /** Tells a replay which goal the agent now pursues. */
  void goalChosen(String goal);

  /** Tells a replay that the goal is reached, and its plan over. */
  void goalReached(String goal);

  /**
   * Tells a replay that the agent works on its plan's next step. This is for a plan of the agent's
   * own task: a step that is an action of the world advances when it is performed.
   *
   * @param doing such as "performs 'take cover'"
   */
  void stepStarted(String doing);

  /** Tells a replay that such a step is done. */
  void stepDone(String step);

  /** Adds a remark to a replay. */
  void note(String text);

  /**
   * Returns the world's inside, for agents written for one world. It can reveal what is hidden, and
   * the future.
   */
  Simulation simulation();
}
