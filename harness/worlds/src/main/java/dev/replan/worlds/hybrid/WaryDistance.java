package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.State;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.heuristic.Weights;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Guesses how far the goal is by a way that shuns the actions which have been seen to end all hope.
 * It leads a search to the long safe road, and leaves the chances to the search.
 */
final class WaryDistance {
  /** An action that always ends all hope counts as so many more. */
  private static final double FEAR = 100;

  private static final class Risk {
    double sum;
    int count;
  }

  private final Experience known;
  private final HopefulTask hopeful;
  private final Map<Action, Risk> byChoice = new HashMap<>();
  private final Map<String, Risk> byFamily = new HashMap<>();
  private int[] weights;
  private RelaxedPlan heuristic;
  private boolean hasSeenRisk;

  WaryDistance(Experience known) {
    this.known = known;
    this.hopeful = known.hopeful();
    this.weights = Weights.uniform(hopeful.task.actions().size());
    this.heuristic = hopeful.heuristic(weights);
  }

  boolean hasSeenRisk() {
    return hasSeenRisk;
  }

  /** Takes in the chance that a choice ends all hope in one state. */
  void note(Action choice, double chance) {
    hasSeenRisk |= chance > 0;
    for (Risk risk :
        List.of(
            byChoice.computeIfAbsent(choice, first -> new Risk()),
            byFamily.computeIfAbsent(Anatomy.family(choice.name()), first -> new Risk()))) {
      risk.sum += chance;
      risk.count++;
    }
  }

  /** Lets what has been noted count from now on. */
  void revise() {
    if (!hasSeenRisk) {
      return;
    }
    int[] revised = new int[weights.length];
    Arrays.setAll(revised, action -> weightOf(known.choiceOf(hopeful.originOf(action))));
    known.meter.charge((long) Work.TO_APPLY * revised.length);
    if (!Arrays.equals(revised, weights)) {
      weights = revised;
      heuristic = hopeful.heuristic(weights);
    }
  }

  /** Returns a number of steps, which is 0 only at the goal and infinite if all hope is gone. */
  double steps(State state) {
    return hopeful.task.goal().holds(state) ? 0 : Math.max(1, hopeful.estimate(heuristic, state));
  }

  private int weightOf(Action choice) {
    Risk risk =
        byChoice.containsKey(choice)
            ? byChoice.get(choice)
            : byFamily.get(Anatomy.family(choice.name()));
    return risk == null ? 1 : 1 + (int) (FEAR * risk.sum / risk.count);
  }
}
