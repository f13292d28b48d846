package dev.replan.worlds.episode;

import dev.replan.planning.Action;
import dev.replan.worlds.Reflex;
import dev.replan.worlds.Simulation;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The reflexes that one agent follows in one world, and when they are next due to be checked. */
final class ReflexArc {
  private final List<Reflex> enabled;
  private final int every;
  private final Simulation simulation;
  private int actionsUntilCheck;
  private @Nullable Action suggested;

  ReflexArc(List<Reflex> enabled, int every, Simulation simulation) {
    this.enabled = enabled;
    this.every = every;
    this.simulation = simulation;
  }

  /** Returns what a reflex calls for, if they are due to be checked and one does. */
  @Nullable Action suggest() {
    if (actionsUntilCheck > 0) {
      return null;
    }
    suggested = null;
    for (int i = 0; suggested == null && i < enabled.size(); i++) {
      suggested = simulation.reflex(enabled.get(i));
    }
    return suggested;
  }

  /** Counts an action that starts, and says whether a reflex called for it. */
  boolean start(Action action) {
    boolean reflex = action == suggested;
    if (!reflex) {
      actionsUntilCheck = (actionsUntilCheck > 0 ? actionsUntilCheck : every) - 1;
    }
    suggested = null;
    return reflex;
  }

  /** Makes the reflexes due, as they are after any wait. */
  void rearm() {
    actionsUntilCheck = 0;
  }

  boolean fires() {
    return firing(simulation) != null;
  }

  /** Returns the name of the reflex that fires now, as a replay shows it. */
  String name() {
    Reflex reflex = firing(simulation);
    return reflex == null ? "" : reflex.name().toUpperCase(Locale.ROOT);
  }

  /**
   * Returns for how many of the next {@code seconds} no reflex fires, where that can be foreseen.
   */
  double quietFor(double now, double seconds) {
    Simulation future = enabled.isEmpty() ? null : simulation.fork().orElse(null);
    while (future != null && future.nextChange() - now < seconds) {
      double wait = future.nextChange() - now;
      future.advanceTo(future.nextChange());
      if (future.change() && firing(future) != null) {
        return wait;
      }
    }
    return seconds;
  }

  private @Nullable Reflex firing(Simulation in) {
    for (int i = 0; i < enabled.size(); i++) {
      if (in.reflex(enabled.get(i)) != null) {
        return enabled.get(i);
      }
    }
    return null;
  }
}
