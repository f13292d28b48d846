package dev.replan.maze.internal.hybrid;

import dev.replan.maze.internal.route.Atlas;
import dev.replan.worlds.Simulation.Timing;

/** A map at one pace: the values of its rooms, and the decisions that rest on them. */
final class MazeModel {
  private static final int TREE_SIZE = 300;
  private static final double LEAST_WEIGHT = 0.015;

  /** Rooms are valued up to so many moves farther from the goal than the agent is. */
  private static final int MARGIN = 5;

  private static final int LEAST_MARGIN = 2;

  private final Atlas atlas;
  private final DoorChain chain;
  private final WorkMeter meter;
  private final WalkTree.Grower grower;
  private final int reach;
  private final RoomValues values;

  /** Works out the values for an agent in a room from which the goal is not walled off. */
  MazeModel(Atlas atlas, Pace pace, Timing move, Timing push, int room, WorkMeter meter) {
    this.atlas = atlas;
    this.chain = new DoorChain(pace, move, push);
    this.meter = meter;
    this.grower = new WalkTree.Grower(atlas, chain, meter);
    this.reach = atlas.distance(room) + MARGIN;
    this.values = new RoomValues(atlas, chain, grower, reach, meter);
  }

  DoorChain chain() {
    return chain;
  }

  boolean covers(int room) {
    return atlas.distance(room) + LEAST_MARGIN <= reach;
  }

  /**
   * Chooses what to do in a room.
   *
   * @param doors each door's chance of being open now
   */
  Departure decide(int room, double[] doors, KnownWay known) {
    MovePricer pricer = MovePricer.from(room, atlas, chain, doors);
    WalkTree tree = grower.around(room, known, pricer, TREE_SIZE, LEAST_WEIGHT);
    meter.scanned(doors.length + atlas.rooms());
    return new Departure(atlas, chain, values, tree, doors, known);
  }
}
