package dev.replan.maze.internal.hybrid;

import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.internal.route.RoomNovelty;
import dev.replan.maze.internal.route.Route;
import dev.replan.maze.internal.route.Switch;
import dev.replan.maze.layout.MazeTask.Exit;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** The walks from one room, each after its parent. Only those with children are listed. */
record WalkTree(WalkNode root, List<WalkNode> expanded) {
  /** Grows trees best first, one at a time. */
  static final class Grower {
    private static final int WALKS_PER_ROOM = 8;

    /** So many walks may enter a room with no new button, to stand in for each other. */
    private static final int SPARE_WALKS = 3;

    /** The guess at the share of the worth that the door of each move still to come takes. */
    private static final double LOSS_PER_DOOR = 0.05;

    /** Growth ends when the best walk left promises this share of one that reached the goal. */
    private static final double LEAST_PROMISE = 0.1;

    private final Atlas atlas;
    private final WorkMeter meter;
    private final RoomNovelty novelty;
    private final double[] guessByDistance;
    private final double opensInTime;
    private final Queue<WalkNode> open =
        new PriorityQueue<>((a, b) -> Double.compare(b.rank, a.rank));
    private List<WalkNode> expanded = new ArrayList<>();
    private double leastWeight;
    private double bestToGoal;

    Grower(Atlas atlas, DoorChain chain, WorkMeter meter) {
      Pace pace = chain.pace();
      this.atlas = atlas;
      this.meter = meter;
      this.novelty = new RoomNovelty(atlas, WALKS_PER_ROOM);
      this.opensInTime = pace.opening() / (2 * pace.opening() + pace.urgency() + pace.changing());
      this.guessByDistance = new double[atlas.greatestDistance() + 1];
      guessByDistance[0] = 1;
      for (int moves = 1; moves < guessByDistance.length; moves++) {
        guessByDistance[moves] =
            guessByDistance[moves - 1] * chain.moveWorth() * (1 - LOSS_PER_DOOR);
      }
    }

    /** Grows the walks that lie behind each exit of a room, however unlikely it is to be open. */
    WalkTree behindEachExit(int room, MovePricer pricer, int size, double least) {
      WalkNode root = begin(room, least);
      branch(root, pricer);
      for (WalkNode child : root.children) {
        offer(child, child.discount);
      }
      return finish(root, pricer, size);
    }

    /** Grows the likeliest walks from a room, and before any other one that is known to be good. */
    WalkTree around(int room, KnownWay known, MovePricer pricer, int size, double least) {
      WalkNode root = begin(room, least);
      WalkNode at = root;
      for (Route.Step step : known.steps()) {
        if (at.weight < least) {
          break;
        }
        int exit = atlas.layout().exits(at.room()).indexOf(step.exit());
        branch(at, pricer);
        if (known.fixesPushes()) {
          List<Switch> pushes = step.buttons();
          at.children[exit] = pricer.move(at, pushes, step.exit());
        }
        offerChildren(at);
        at = at.children[exit];
      }
      if (!root.isExpanded()) {
        branch(root, pricer);
        offerChildren(root);
      }
      return finish(root, pricer, size + 2 * known.steps().size());
    }

    private WalkNode begin(int room, double least) {
      novelty.clear();
      open.clear();
      expanded = new ArrayList<>();
      leastWeight = least;
      bestToGoal = 0;
      return new WalkNode(new Route(atlas, room), null, false);
    }

    private WalkTree finish(WalkNode root, MovePricer pricer, int size) {
      while (!open.isEmpty()
          && expanded.size() < size
          && open.element().rank > LEAST_PROMISE * bestToGoal) {
        WalkNode next = open.remove();
        if (!next.isExpanded()) {
          next.pruned = !isAdmitted(next);
          if (!next.pruned) {
            branch(next, pricer);
            offerChildren(next);
          }
        }
      }
      return new WalkTree(root, expanded);
    }

    private void branch(WalkNode from, MovePricer pricer) {
      List<Exit> exits = atlas.layout().exits(from.room());
      novelty.enter(from.route);
      expanded.add(from);
      from.children = new WalkNode[exits.size()];
      for (int i = 0; i < exits.size(); i++) {
        from.children[i] = pricer.move(from, exits.get(i));
      }
      meter.priced(exits.size(), from.route.length());
    }

    /** What lies behind a closed door counts too, since the agent may wait for it. */
    private void offerChildren(WalkNode from) {
      for (WalkNode child : from.children) {
        double afterWaiting = from.returns ? 0 : (1 - child.chance) * opensInTime;
        offer(child, from.weight * child.discount * (child.chance + afterWaiting));
      }
    }

    private void offer(WalkNode walk, double weight) {
      int distance = atlas.distance(walk.room());
      walk.weight = weight;
      walk.rank = weight * guessByDistance[distance];
      if (distance == 0) {
        bestToGoal = Math.max(bestToGoal, walk.rank);
      } else if (weight >= leastWeight) {
        walk.pruned = !isAdmitted(walk);
        if (!walk.pruned) {
          open.add(walk);
        }
      }
    }

    private boolean isAdmitted(WalkNode walk) {
      boolean spare = novelty.entries(walk.room()) < SPARE_WALKS || walk.route.length() == 1;
      return (spare && !walk.returns) || novelty.admits(walk.room(), walk.route);
    }
  }
}
