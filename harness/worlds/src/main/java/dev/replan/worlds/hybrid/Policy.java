package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.worlds.Outlook;
import java.util.List;

/** Has a step for each of many states, where a plan has one way through them. */
interface Policy {
  /** Returns the steps that it most likely takes from now on, or none if it knows no way. */
  List<Action> steps();

  default void observe(Outlook.Span span) {}
}
