package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Plan;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Sees an agent's decisions as {@link Agent#tick()} makes them. In each call {@code goal} is the
 * name of a goal or, under an HTN, of the root's chosen method.
 */
public interface AgentListener {
  /** The agent has taken up a new plan. */
  default void planned(String goal, Plan plan) {}

  /** The agent has mended its plan without a search. {@code rest} is what is now left to do. */
  default void healed(String goal, Plan rest) {}

  /** A goal of higher priority takes over. Its plan follows. */
  default void interrupted(String goal, String by) {}

  /** The plan has failed, or its goal no longer matters. */
  default void abandoned(String goal, String reason) {}

  default void achieved(String goal) {}

  /** A search has ended without a plan. Working out the reason takes time, so it is on request. */
  default void noPlan(String goal, Supplier<String> reason) {}

  /** The executor has begun to move for an action, or to perform it. */
  default void entered(Phase phase, Action action) {}

  /** An action is over and the executor idle. {@link Status#RUNNING} says it was broken off. */
  default void ended(Action action, Status status) {}

  /** Returns a listener that writes each decision as a line of text. */
  static AgentListener log(Consumer<String> lines) {
    return new DecisionLog(lines);
  }
}
