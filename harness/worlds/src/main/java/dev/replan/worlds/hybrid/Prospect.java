package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plan so far, with what it is expected to cost.
 *
 * @param step the last one, which is the world's own if the task lacks it; null at the start
 * @param state what the steps make of the present state, if nothing else changes
 * @param arrival when the last step is likely to be done, in seconds from now
 * @param waiting how much of that time goes to waiting for the world
 * @param cost the time, and each risk as the delay that would be as bad
 */
record Prospect(
    @Nullable Prospect before,
    @Nullable Action step,
    State state,
    double arrival,
    double waiting,
    double cost) {

  static Prospect start(State state) {
    return new Prospect(null, null, state, 0, 0, 0);
  }

  List<Action> steps() {
    List<Action> steps = new ArrayList<>();
    for (Prospect at = this; at != null; at = at.before) {
      if (at.step != null) {
        steps.add(at.step);
      }
    }
    Collections.reverse(steps);
    return steps;
  }
}
