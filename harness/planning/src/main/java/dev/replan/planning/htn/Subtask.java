package dev.replan.planning.htn;

import dev.replan.planning.ActionRef;
import dev.replan.planning.Condition;

/** One item of a method, as it was declared. */
sealed interface Subtask {
  record Primitive(ActionRef action) implements Subtask {
    @Override
    public String toString() {
      return action.name();
    }
  }

  record Nested(Compound compound) implements Subtask {}

  record Call(String compound) implements Subtask {}

  record Achieve(Condition goal) implements Subtask {}
}
