package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import dev.replan.worlds.Odds;
import dev.replan.worlds.Outlook;
import dev.replan.worlds.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How long actions take: as the world declares, or else as they have taken so far. */
final class Durations {
  private static final double MOST_SLIP = 0.99;
  private static final int SAMPLE = 64;

  private final @Nullable Odds odds;
  private final double slip;
  private final Map<Action, Double> taken = new HashMap<>();
  private final Map<String, Double> takenByFamily = new HashMap<>();

  /** How often each action has failed for no cause that could be seen, since it last worked. */
  private final Map<Action, Integer> failures = new HashMap<>();

  private double usual = 1;
  private int timed;

  Durations(World world) {
    this.odds = world.odds().orElse(null);
    this.slip = odds == null ? 0 : Math.min(MOST_SLIP, odds.slip());
    List<Action> choices = world.choices();
    if (odds != null && !choices.isEmpty()) {
      this.usual =
          IntStream.range(0, SAMPLE)
              .mapToObj(i -> choices.get((int) ((long) i * choices.size() / SAMPLE)))
              .mapToDouble(action -> ofTry(action, world.task().initial()))
              .average()
              .orElseThrow();
    }
  }

  void observe(Outlook.Span span) {
    Action action = span.action();
    if (odds != null || action == null || span.seconds() == 0) {
      return;
    }
    taken.put(action, span.seconds());
    takenByFamily.put(Anatomy.family(action.name()), span.seconds());
    usual += (span.seconds() - usual) / ++timed;
    if (span.worked()) {
      failures.remove(action);
    } else if (action.isApplicable(span.before()) && action.isApplicable(span.after())) {
      failures.merge(action, 1, Integer::sum);
    }
  }

  /** Returns the seconds of a typical action, the unit in which the agent's priors are stated. */
  double usual() {
    return usual;
  }

  double slip() {
    return slip;
  }

  double ofTry(Action action, StateView state) {
    if (odds != null) {
      return odds.timing(action, state).ready();
    }
    Double own = taken.get(action);
    return own != null ? own : takenByFamily.getOrDefault(Anatomy.family(action.name()), usual);
  }

  /** Returns the mean seconds of all the tries that it takes. */
  double untilDone(Action action, StateView state) {
    return ofTry(action, state) * (1 + failures.getOrDefault(action, 0)) / (1 - slip);
  }
}
