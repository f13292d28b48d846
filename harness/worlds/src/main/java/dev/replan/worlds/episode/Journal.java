package dev.replan.worlds.episode;

import dev.replan.planning.Action;
import dev.replan.planning.Task;
import dev.replan.worlds.Simulation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells a replay what happens, and keeps the decisions of an agent that is not repeatable. */
final class Journal {
  /** The events that follow from the decisions and the seed. */
  private static final Set<Event.Kind> THE_WORLDS =
      EnumSet.of(
          Event.Kind.START,
          Event.Kind.WORLD_CHANGED,
          Event.Kind.ACTION_DONE,
          Event.Kind.ACTION_FAILED,
          Event.Kind.LOSS_EXPLAINED);

  private final Task task;
  private final Simulation simulation;
  private final @Nullable Consumer<Event> trace;
  private final boolean keepsDecisions;
  private final List<Recording.Decision> decisions = new ArrayList<>();
  private double busyUntil;

  Journal(
      Task task, Simulation simulation, @Nullable Consumer<Event> trace, boolean keepsDecisions) {
    this.task = task;
    this.simulation = simulation;
    this.trace = trace;
    this.keepsDecisions = keepsDecisions;
  }

  /** Returns whether anything is done with events, so that they are worth putting into words. */
  boolean isKept() {
    return trace != null || keepsDecisions;
  }

  void add(double time, Event.Kind kind, String text, List<Action> actions) {
    if (keepsDecisions && !THE_WORLDS.contains(kind)) {
      // A game's brain plans with a task of its own, whose steps a replay could not look up,
      // so their names are kept.
      List<Integer> steps = actions.stream().filter(task::contains).map(Action::index).toList();
      String words =
          steps.size() == actions.size()
              ? text
              : String.join("\n", actions.stream().map(Action::name).toList());
      decisions.add(new Recording.Decision(time, kind, words, steps));
    }
    if (trace != null) {
      trace.accept(
          new Event(
              time,
              kind,
              text,
              List.copyOf(actions),
              simulation.state().snapshot(),
              simulation.observed().snapshot(),
              simulation.picture(),
              Math.max(busyUntil, time + simulation.busyFor())));
    }
  }

  /** Notes when the action that has just begun lets the agent act again. */
  void busyUntil(double time) {
    busyUntil = time;
  }

  void explainLoss(double time) {
    if (trace != null) {
      simulation.whyLost().ifPresent(why -> add(time, Event.Kind.LOSS_EXPLAINED, why, List.of()));
    }
  }

  List<Recording.Decision> decisions() {
    return List.copyOf(decisions);
  }
}
