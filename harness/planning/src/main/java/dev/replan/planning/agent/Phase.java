package dev.replan.planning.agent;

/** The three states of the executor, after F.E.A.R.'s. */
public enum Phase {
  /** No action is under way. */
  IDLE,
  /** The agent is getting into an action's {@link Range}. */
  MOVE,
  /** An action's {@link Behaviour} is running. */
  PERFORM
}
