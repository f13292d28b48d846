package dev.replan.maze.internal.hybrid;

import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.internal.route.Route;
import dev.replan.maze.internal.route.Switch;
import dev.replan.maze.layout.Door;
import dev.replan.planning.Action;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One decision: which buttons to push in the agent's room, and whether and how to leave it. */
final class Departure {
  /** A way that is told and remembered goes on through doors that are at least this likely. */
  private static final double LIKELY = 0.4;

  /** The doors of walks with less weight than this are not worth a new decision. */
  private static final double DECISIVE_WEIGHT = 0.1;

  /** An agent that waits anyway pays next to nothing for a push. */
  private static final double IDLE_PUSH_WORTH = 0.9999;

  /** What an open door adds to the worth if it lies beyond the tree, toward the goal or not. */
  private static final double DOOR_AHEAD = 0.001;

  private static final double DOOR_BEHIND = 0.0002;

  private final Atlas atlas;
  private final RoomValues values;
  private final WalkTree tree;
  private final double[] doors;
  private final double pushWorth;
  private final double[] waitingAgain;
  private final Route route;
  private List<Switch> pushes = List.of();
  private double worth = -1;

  /**
   * @param doors each door's chance of being open now
   */
  Departure(
      Atlas atlas,
      DoorChain chain,
      RoomValues values,
      WalkTree tree,
      double[] doors,
      KnownWay known) {
    this.atlas = atlas;
    this.values = values;
    this.tree = tree;
    this.doors = doors;
    this.pushWorth = chain.pushWorth();
    assume(doors);
    this.waitingAgain = values.waitingAsKnown(tree);
    considerEachSubset(usefulButtons());
    if (known.fixesPushes() && !known.steps().isEmpty()) {
      consider(known.steps().get(0).buttons(), 1);
    }
    evaluate(pushes);
    if (pushes.isEmpty() && likeliest(tree.root()) == null) {
      considerIdlePushes();
      evaluate(pushes);
    }
    WalkNode end = tree.root();
    for (WalkNode next = likeliest(end); next != null; next = likeliest(end)) {
      end = next;
    }
    this.route = end.route;
  }

  /** Returns the chance of reaching the goal, discounted for the time. */
  double worth() {
    return worth;
  }

  /** Returns the likeliest way on, as far as no wait is expected. It may have no step. */
  Route route() {
    return route;
  }

  boolean reachesGoal() {
    return atlas.distance(route.room()) == 0;
  }

  /** Returns the pushes in this room, and then the rest of the {@link #route}. */
  List<Action> actions() {
    List<Action> actions = new ArrayList<>();
    pushes.forEach(button -> actions.add(button.push()));
    List<Action> onward = route.actions();
    onward.stream().dropWhile(action -> !atlas.layout().isMove(action)).forEach(actions::add);
    return actions;
  }

  /** Returns the doors whose moving calls for a new decision. */
  BitSet decisiveDoors() {
    BitSet decisive = new BitSet();
    for (WalkNode walk : tree.expanded()) {
      if (walk.weight > DECISIVE_WEIGHT) {
        for (WalkNode child : walk.children) {
          decisive.set(child.door());
        }
      }
    }
    return decisive;
  }

  private void considerEachSubset(List<Switch> buttons) {
    for (int subset = 0; subset < 1 << buttons.size(); subset++) {
      List<Switch> some = new ArrayList<>();
      for (int i = 0; i < buttons.size(); i++) {
        if ((subset >> i & 1) == 1) {
          some.add(buttons.get(i));
        }
      }
      consider(some, 1);
    }
  }

  /** While it waits, the agent can keep doors open that it may come to much later. */
  private void considerIdlePushes() {
    int room = tree.root().room();
    List<Door> ends = atlas.layout().maze().doors();
    for (Switch button : atlas.buttons(room)) {
      double[] after = after(List.of(button));
      double gain = 0;
      for (int door = 0; door < doors.length; door++) {
        if (after[door] != doors[door]) {
          Door both = ends.get(door);
          int distance = Math.min(atlas.distance(both.first()), atlas.distance(both.second()));
          boolean ahead = distance < atlas.distance(room);
          gain += (after[door] - doors[door]) * (ahead ? DOOR_AHEAD : DOOR_BEHIND);
        }
      }
      if (gain > 0) {
        consider(List.of(button), 1 + gain);
      }
    }
  }

  private void consider(List<Switch> some, double bonus) {
    double other = bonus * evaluate(some);
    if (other > worth) {
      worth = other;
      pushes = some;
    }
  }

  /** Leaves the tree with its worths after these pushes, and returns the root's. */
  private double evaluate(List<Switch> some) {
    assume(after(some));
    values.backUp(tree, waitingAgain);
    double perPush = likeliest(tree.root()) == null ? IDLE_PUSH_WORTH : pushWorth;
    return tree.root().worth * StrictMath.pow(perPush, some.size());
  }

  private double[] after(List<Switch> some) {
    double[] after = doors.clone();
    some.forEach(button -> button.applyTo(after));
    return after;
  }

  private void assume(double[] open) {
    for (WalkNode walk : tree.expanded()) {
      for (WalkNode child : walk.children) {
        if (child.gainIfOpen != 0) {
          child.chance = child.chanceIfClosed + open[child.door()] * child.gainIfOpen;
        }
      }
    }
  }

  /** The doors of the root's room are in sight, so any chance there is an open door. */
  private static @Nullable WalkNode likeliest(WalkNode from) {
    double least = from.parent == null ? 0 : LIKELY;
    WalkNode best = null;
    for (WalkNode child : from.children) {
      if (child.chance > least && child.worth > (best == null ? from.waiting : best.worth)) {
        best = child;
      }
    }
    return best;
  }

  /** Returns the buttons here that open a door of the tree, each after those that would undo it. */
  private List<Switch> usefulButtons() {
    List<Switch> useful = new ArrayList<>();
    for (Switch button : atlas.buttons(tree.root().room())) {
      if (opensAny(button)) {
        int place = 0;
        while (place < useful.size() && !button.undoes(useful.get(place))) {
          place++;
        }
        useful.add(place, button);
      }
    }
    return useful;
  }

  private boolean opensAny(Switch button) {
    for (WalkNode walk : tree.expanded()) {
      for (WalkNode child : walk.children) {
        boolean needsPush = doors[child.door()] < 1 || child.route.support() == 0;
        if (needsPush && child.gainIfOpen != 0 && button.opens(child.door())) {
          return true;
        }
      }
    }
    return false;
  }
}
