package dev.replan.lab.experiment;

/** An agent, a planner or a world has brought the work to a halt. The message names it. */
public final class StalledException extends RuntimeException {
  StalledException(String message) {
    super(message);
  }
}
