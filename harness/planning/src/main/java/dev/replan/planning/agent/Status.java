package dev.replan.planning.agent;

/** How a {@link Behaviour} stands after a tick. */
public enum Status {
  RUNNING,
  SUCCESS,
  FAILURE
}
