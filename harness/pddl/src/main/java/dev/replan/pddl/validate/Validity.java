package dev.replan.pddl.validate;

/** What checking a plan ends with. */
public sealed interface Validity {
  /** Every step applies and the goal holds at the end. */
  record Valid(double cost) implements Validity {}

  /** Names the first step that fails and its condition, or the goal that is not met. */
  record Invalid(String reason) implements Validity {}
}
