package dev.replan.worlds.episode;

import dev.replan.worlds.Simulation;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Simulated time. Moving it on makes every change of the world that falls due. */
final class Clock {
  private final Simulation simulation;
  private final double timeout;
  private final Senses senses;
  private final Journal journal;
  private final Pulse pulse;
  private double now;
  private @Nullable Outcome outcome;

  Clock(Simulation simulation, double timeout, Senses senses, Journal journal, Pulse pulse) {
    this.simulation = simulation;
    this.timeout = timeout;
    this.senses = senses;
    this.journal = journal;
    this.pulse = pulse;
    journal.add(now, Event.Kind.START, "", List.of());
    settle();
  }

  double now() {
    return now;
  }

  /** Returns how the episode ended, or null while it runs. */
  @Nullable Outcome outcome() {
    return outcome;
  }

  boolean isOver() {
    return outcome != null;
  }

  void advanceTo(double time) {
    boolean changed = true;
    while (changed) {
      changed = advanceToChange(time);
    }
  }

  /** Moves on to a time, but stops early and returns true when the agent observes a change. */
  boolean advanceToChange(double time) {
    if (Double.isNaN(time)) {
      throw new IllegalArgumentException("a time must be a number");
    }
    double end = Math.min(time, timeout);
    stopIfInterrupted();
    while (!isOver() && simulation.nextChange() <= end) {
      moveTo(simulation.nextChange());
      boolean reported = simulation.change();
      boolean noticed = senses.noticeChange(reported);
      if (reported || noticed) {
        journal.add(now, Event.Kind.WORLD_CHANGED, "", List.of());
      }
      settle();
      if (noticed) {
        return true;
      }
      stopIfInterrupted();
    }
    if (!isOver()) {
      moveTo(end);
      if (time > timeout) {
        outcome = Outcome.TIMEOUT;
      }
    }
    return false;
  }

  /** Ends the episode if the world says that it is won or lost. */
  void settle() {
    Simulation.Status status = simulation.status();
    if (status != Simulation.Status.RUNNING) {
      outcome = status == Simulation.Status.WON ? Outcome.SUCCESS : Outcome.FAILURE;
    }
  }

  static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }

  private void moveTo(double time) {
    if (time > now) {
      now = time;
      simulation.advanceTo(time);
      pulse.beat();
    }
  }
}
