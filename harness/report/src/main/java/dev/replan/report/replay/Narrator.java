package dev.replan.report.replay;

import dev.replan.maze.MazeWorld;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Fact;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Puts events into words. */
final class Narrator {
  private final List<Fact> facts;
  private final boolean maze;
  private final Map<Integer, String> doorOfFact = new HashMap<>();

  Narrator(World world) {
    facts = world.task().facts();
    maze = world instanceof MazeWorld;
    MazeView.of(world)
        .ifPresent(view -> view.doors().forEach(d -> doorOfFact.put(d.fact(), d.name())));
  }

  String tell(Event.Kind kind, String text, List<String> actions, List<Frame.Change> changes) {
    String action = String.join(", ", actions);
    String effects = maze ? doors(changes) : facts(changes);
    String what =
        switch (kind) {
          case START -> "start";
          case WORLD_CHANGED ->
              maze || !effects.isEmpty() ? "the world changes" : "the scene moves on";
          case ACTION_STARTED ->
              "begins " + action + (text.isEmpty() ? "" : " (rule " + text + ")");
          case ACTION_DONE -> "finishes " + action;
          case ACTION_FAILED -> "fails to " + action;
          case THINKING_STARTED -> "starts thinking";
          case THINKING_ENDED -> "stops thinking: " + text;
          case PLAN_ADOPTED -> "plan: " + action;
          case PLAN_DROPPED -> "drops the plan: " + text;
          case GOAL_CHOSEN -> "goal: " + text;
          case NOTE, GOAL_REACHED, STEP_STARTED, STEP_DONE, LOSS_EXPLAINED -> text;
          case END -> "end: " + text;
        };
    // A planner's message may hold anything, and a log has one line an event.
    return (effects.isEmpty() ? what : what + ": " + effects).replaceAll("\\p{Cc}+", " ");
  }

  private String doors(List<Frame.Change> changes) {
    List<String> parts = new ArrayList<>();
    for (int value : new int[] {1, 0}) {
      List<String> doors =
          changes.stream()
              .filter(change -> change.value() == value)
              .map(change -> doorOfFact.get(change.fact()))
              .filter(Objects::nonNull)
              .toList();
      if (!doors.isEmpty()) {
        parts.add((value == 1 ? "opens " : "closes ") + String.join(", ", doors));
      }
    }
    return String.join("; ", parts);
  }

  private String facts(List<Frame.Change> changes) {
    return String.join(", ", changes.stream().map(this::fact).toList());
  }

  private String fact(Frame.Change change) {
    Fact fact = facts.get(change.fact());
    if (fact instanceof BoolFact) {
      return (change.value() == 0 ? "not " : "") + fact.name();
    }
    return fact.name() + " = " + fact.label(change.value());
  }
}
