package dev.replan.pddl.plan;

import java.util.List;
import java.util.Locale;

/** One step of a plan as text, in lower case: an action's name and the objects it is applied to. */
public record PlanStep(String action, List<String> arguments) {
  public PlanStep {
    action = action.toLowerCase(Locale.ROOT);
    arguments = arguments.stream().map(word -> word.toLowerCase(Locale.ROOT)).toList();
  }

  /** Splits text such as {@code MOVE A1 B1} at white space. */
  public static PlanStep of(String words) {
    List<String> all = List.of(words.strip().split("\\s+"));
    return new PlanStep(all.get(0), all.subList(1, all.size()));
  }

  /** Returns the step as a plan file has it: {@code (move a1 b1)}. */
  @Override
  public String toString() {
    return "(" + action + (arguments.isEmpty() ? "" : " " + String.join(" ", arguments)) + ")";
  }
}
