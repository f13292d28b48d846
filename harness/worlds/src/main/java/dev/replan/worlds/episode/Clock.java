package dev.replan.worlds.episode;

import dev.replan.planning.Action;
import dev.replan.worlds.Simulation;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Simulated time. Moving it on makes every change of the world that falls due. */
final class Clock {
  private final Simulation simulation;
  private final double timeout;
  private final @Nullable Consumer<Event> trace;
  private double now;
  private long changes;
  private @Nullable Outcome outcome;

  Clock(Simulation simulation, double timeout, @Nullable Consumer<Event> trace) {
    this.simulation = simulation;
    this.timeout = timeout;
    this.trace = trace;
    record(Event.Kind.START, "", List.of());
    settle();
  }

  double now() {
    return now;
  }

  long changes() {
    return changes;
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

  /** Moves on to a time, but stops early and returns true when the world alters the state. */
  boolean advanceToChange(double time) {
    double end = Math.min(time, timeout);
    stopIfInterrupted();
    while (!isOver() && simulation.nextChange() <= end) {
      now = Math.max(now, simulation.nextChange());
      if (simulation.change()) {
        changes++;
        record(Event.Kind.WORLD_CHANGED, "", List.of());
        settle();
        return true;
      }
      settle();
      stopIfInterrupted();
    }
    if (!isOver()) {
      now = Math.max(now, end);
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

  boolean isTracing() {
    return trace != null;
  }

  void record(Event.Kind kind, String text, List<Action> actions) {
    if (trace != null) {
      trace.accept(
          new Event(
              now,
              kind,
              text,
              List.copyOf(actions),
              simulation.state().snapshot(),
              simulation.picture()));
    }
  }

  static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }
}
