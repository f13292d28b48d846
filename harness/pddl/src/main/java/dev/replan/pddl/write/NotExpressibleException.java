package dev.replan.pddl.write;

/** A task uses something that PDDL cannot say. The message names it. */
public final class NotExpressibleException extends RuntimeException {
  NotExpressibleException(String what) {
    super("PDDL cannot express " + what);
  }
}
