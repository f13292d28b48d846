package dev.replan.maze.internal.clairvoyant;

import dev.replan.maze.MazeRules;
import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.internal.route.Switch;
import dev.replan.maze.layout.Grid;
import dev.replan.maze.layout.MazeTask;
import dev.replan.worlds.Simulation.Timing;
import java.util.Arrays;

/**
 * A time before which no agent can be at the goal. It is the answer to an easier problem: buttons
 * close nothing, and the agent is at once in every room that it has reached. A pushed door must
 * still stay open for as long as the straightest walk to it from the button takes.
 */
final class EarliestArrival {
  /** Rounding must never make the bound too late. */
  private static final double SLACK = 1e-9;

  private final Atlas atlas;
  private final Future future;
  private final Timing move;
  private final Timing push;
  private final double timeout;

  /** When an action can first start in each room. */
  private final double[] ready;

  private EarliestArrival(Atlas atlas, Future future, MazeRules rules, double timeout) {
    this.atlas = atlas;
    this.future = future;
    this.move = rules.moveTiming();
    this.push = rules.pushTiming();
    this.timeout = timeout;
    this.ready = new double[atlas.layout().maze().grid().rooms()];
  }

  /** Returns the bound, which may be anything past the time-out if the goal is out of reach. */
  static double of(Atlas atlas, Future future, MazeRules rules, double timeout) {
    return new EarliestArrival(atlas, future, rules, timeout).solve();
  }

  private double solve() {
    MazeTask layout = atlas.layout();
    Arrays.fill(ready, Future.NEVER);
    ready[layout.maze().start()] = 0;
    boolean improved = true;
    while (improved) {
      improved = false;
      for (int room = 0; room < ready.length; room++) {
        for (MazeTask.Exit exit : layout.exits(room)) {
          double through = firstPass(room, exit.door()) - move.test() + move.ready() - SLACK;
          if (through < ready[exit.room()]) {
            ready[exit.room()] = through;
            improved = true;
          }
        }
      }
    }
    return ready[layout.maze().goal()] - move.ready() + move.effect();
  }

  /** Returns the first time at which a move out of a room can find a door open. */
  private double firstPass(int room, int door) {
    double soonest = ready[room] + move.test();
    if (soonest > timeout
        || future.lastOpening(door, soonest) > future.lastClosing(door, soonest)) {
      return soonest > timeout ? Future.NEVER : soonest;
    }
    double first = future.nextOpening(door, soonest);
    Grid grid = atlas.layout().maze().grid();
    for (Switch button : atlas.openers(door)) {
      double walk = grid.distance(button.room(), room) * move.ready();
      double lead = push.ready() - push.effect() + walk + move.test();
      double test = Math.max(soonest, ready[button.room()] + push.effect() + lead);
      while (test <= timeout && future.lastClosing(door, test) > test - lead + SLACK) {
        test = future.lastClosing(door, test) + lead;
      }
      first = Math.min(first, test);
    }
    return first;
  }
}
