package dev.replan.maze.internal.route;

import dev.replan.maze.layout.MazeTask.Exit;
import dev.replan.planning.Action;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A walk and the pushes on its way. Step {@code i} is the pushes in the walk's {@code i}th room and
 * then the move out of it. A push is added only once a later door turns out to need it, so a search
 * never branches on buttons. Routes are immutable, and share their beginnings.
 */
public final class Route {
  /** Stands for a step where there is none, as when no push opens a door. */
  public static final int NONE = -1;

  /** A push at a step, and those that were added before it. Within a step they come first. */
  public record Push(Switch button, int step, @Nullable Push earlier) {}

  private final @Nullable Route parent;
  private final @Nullable Exit exit;
  private final int door;
  private final int room;
  private final int length;
  private final int support;
  private final @Nullable Push pushes;
  private final RoomSet visited;

  /** Makes the route that stays in a room. */
  public Route(Atlas atlas, int room) {
    this.parent = null;
    this.exit = null;
    this.door = NONE;
    this.room = room;
    this.length = 0;
    this.support = NONE;
    this.pushes = null;
    this.visited = atlas.only(room);
  }

  private Route(Atlas atlas, Route parent, Exit exit, int support, @Nullable Push pushes) {
    this.parent = parent;
    this.exit = exit;
    this.door = exit.door();
    this.room = exit.room();
    this.length = parent.length + 1;
    this.support = support;
    this.pushes = pushes;
    this.visited = parent.visited.plus(atlas.only(room));
  }

  /** Returns the room in which the walk ends. */
  public int room() {
    return room;
  }

  public int length() {
    return length;
  }

  /** Returns the door of the last step. */
  public int door() {
    return door;
  }

  /** Returns the step at which a push opens the last step's door, or {@link #NONE}. */
  public int support() {
    return support;
  }

  /** Says whether the walk has been in a room. */
  public boolean passes(Atlas atlas, int target) {
    if (visited.meets(atlas.only(target))) {
      for (Route at = this; at != null; at = at.parent) {
        if (at.room == target) {
          return true;
        }
      }
    }
    return false;
  }

  RoomSet visited() {
    return visited;
  }

  /** Returns the last push of the route that works a door, if any does. */
  public @Nullable Push lastPushOn(int target) {
    return lastOn(target, pushes);
  }

  private static @Nullable Push lastOn(int target, @Nullable Push pushes) {
    Push last = null;
    for (Push push = pushes; push != null; push = push.earlier()) {
      if ((last == null || push.step() > last.step())
          && (push.button().opens(target) || push.button().closes(target))) {
        last = push;
      }
    }
    return last;
  }

  /** Returns this route and one more step, which pushes these buttons and no others. */
  public Route then(Atlas atlas, List<Switch> buttons, Exit next) {
    Push all = pushes;
    for (int i = 0; i < buttons.size(); i++) {
      all = new Push(buttons.get(i), length, all);
    }
    Push last = lastOn(next.door(), all);
    int opener = last != null && last.button().opens(next.door()) ? last.step() : NONE;
    return new Route(atlas, this, next, opener, all);
  }

  /**
   * Returns this route and one more move, with a push added as late as possible that opens the
   * move's door and closes none that the walk needs. Returns null if there is no such push.
   */
  public @Nullable Route thenWithPush(Atlas atlas, Exit next) {
    if (!visited.meets(atlas.openerRooms(next.door()))) {
      return null;
    }
    Push last = lastPushOn(next.door());
    int earliest = last == null ? 0 : last.step() + (last.button().opens(next.door()) ? 1 : 0);
    List<Switch> openers = atlas.openers(next.door());
    for (Route at = this; at != null && at.length >= earliest; at = at.parent) {
      for (int i = 0; i < openers.size(); i++) {
        Switch button = openers.get(i);
        if (button.room() == at.room && isHarmless(button, at.length)) {
          return new Route(atlas, this, next, at.length, new Push(button, at.length, pushes));
        }
      }
    }
    return null;
  }

  private boolean isHarmless(Switch button, int step) {
    for (Route at = this; at != null && at.length > step; at = at.parent) {
      if (at.support <= step && button.closes(at.door)) {
        return false;
      }
    }
    return true;
  }

  /** One step: the buttons to push in order, the way out, and the step that opens it. */
  public record Step(List<Switch> buttons, Exit exit, int support) {}

  public List<Step> steps() {
    Deque<Step> reversed = new ArrayDeque<>();
    for (Route at = this; at != null && at.exit != null; at = at.parent) {
      reversed.push(new Step(new ArrayList<>(), at.exit, at.support));
    }
    List<Step> steps = List.copyOf(reversed);
    for (Push push = pushes; push != null; push = push.earlier()) {
      steps.get(push.step()).buttons().add(0, push.button());
    }
    return steps;
  }

  public List<Action> actions() {
    List<Action> actions = new ArrayList<>();
    for (Step step : steps()) {
      step.buttons().forEach(button -> actions.add(button.push()));
      actions.add(step.exit().move());
    }
    return actions;
  }
}
