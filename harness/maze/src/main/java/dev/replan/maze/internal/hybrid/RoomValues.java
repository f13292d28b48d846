package dev.replan.maze.internal.hybrid;

import dev.replan.maze.internal.route.Atlas;
import dev.replan.maze.layout.MazeTask.Exit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * What it is worth to wait in each room, and to leave by each exit, when nothing is known of the
 * doors but their rates. It is value iteration over a small {@link WalkTree} from each room, so the
 * buttons count too. These values then stand at the leaves of any other tree.
 */
final class RoomValues {
  private static final int MOST_EXITS = 4;
  private static final int TREE_SIZE = 20;
  private static final double LEAST_WEIGHT = 0.06;
  private static final int SWEEPS = 4;

  /** On a large map the trees are smaller, so that together they have no more walks than this. */
  private static final int MOST_WALKS = 50_000;

  /**
   * An exit that a button in the room opens offers a new chance whenever the doors behind it have
   * changed. Counting only this share of that keeps the agent from waiting where it could go.
   */
  private static final double RENEWAL = 0.8;

  private final Atlas atlas;
  private final DoorChain chain;
  private final WorkMeter meter;
  private final double[] waiting;
  private final double[] leaving;

  /** For each exit, the chance that a wait ends by it before the doors behind it have changed. */
  private final double[] promptness;

  private final WalkNode[] worstFirst = new WalkNode[MOST_EXITS];

  /** Values the rooms up to so many moves from the goal. Any other is worth nothing. */
  RoomValues(Atlas atlas, DoorChain chain, WalkTree.Grower grower, int reach, WorkMeter meter) {
    this.atlas = atlas;
    this.chain = chain;
    this.meter = meter;
    this.waiting = new double[atlas.rooms()];
    this.leaving = new double[atlas.rooms() * MOST_EXITS];
    this.promptness = new double[atlas.rooms() * MOST_EXITS];
    List<WalkTree> trees = grow(grower, atlas.roomsWithin(reach));
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (WalkTree tree : trees) {
        backUp(tree, waiting);
        learn(tree.root());
      }
    }
  }

  /**
   * Returns the worth of waiting in each room, lowered where a tree knows that the doors around it
   * are worse than usual. Without that, leaving a room and coming back would seem to mend them.
   */
  double[] waitingAsKnown(WalkTree tree) {
    backUp(tree, waiting);
    double[] known = waiting.clone();
    List<WalkNode> expanded = tree.expanded();
    // Backward, so that the first and likeliest walk to a room has the last word.
    for (int i = expanded.size() - 1; i >= 0; i--) {
      WalkNode walk = expanded.get(i);
      if (!walk.returns) {
        known[walk.room()] = Math.min(waiting[walk.room()], walk.waiting);
      }
    }
    return known;
  }

  /**
   * Works out the worth of each walk of a tree by expectimax, from the leaves to the root.
   *
   * @param waitingAgain the worth of waiting in each room, for a walk that is not its first there
   */
  void backUp(WalkTree tree, double[] waitingAgain) {
    List<WalkNode> expanded = tree.expanded();
    meter.backedUp(expanded.size());
    for (int i = expanded.size() - 1; i >= 0; i--) {
      backUp(expanded.get(i), waitingAgain);
    }
  }

  /** In each room the agent takes the best exit that is open, if that is better than waiting. */
  private void backUp(WalkNode walk, double[] waitingAgain) {
    double usual = walk.returns ? waitingAgain[walk.room()] : waiting[walk.room()];
    walk.waiting = usual;
    for (int i = 0; i < walk.children.length; i++) {
      WalkNode child = walk.children[i];
      int exit = walk.room() * MOST_EXITS + i;
      if (!child.isExpanded()) {
        child.worth = leafWorth(child, exit, waitingAgain);
      } else if (!walk.returns) {
        double surprise = Math.max(child.worth, usual) - Math.max(leaving[exit], usual);
        walk.waiting += promptness[exit] * surprise;
      }
      int place = i;
      for (; place > 0 && worstFirst[place - 1].worth > child.worth; place--) {
        worstFirst[place] = worstFirst[place - 1];
      }
      worstFirst[place] = child;
    }
    double worth = walk.waiting;
    for (int i = 0; i < walk.children.length; i++) {
      worth += worstFirst[i].chance * Math.max(0, worstFirst[i].worth - worth);
    }
    walk.worth = walk.discount * worth;
  }

  private double leafWorth(WalkNode leaf, int exit, double[] waitingAgain) {
    if (atlas.distance(leaf.room()) == 0) {
      return leaf.discount;
    }
    return leaf.pruned || leaf.returns
        ? leaf.discount * waitingAgain[leaf.room()]
        : Math.max(leaving[exit], leaf.discount * waiting[leaf.room()]);
  }

  private List<WalkTree> grow(WalkTree.Grower grower, int[] rooms) {
    double openShare = chain.pace().openShare();
    double[] doors = new double[atlas.layout().doorCount()];
    Arrays.fill(doors, openShare);
    MovePricer pricer = MovePricer.anywhere(atlas, chain, doors);
    int size = Math.min(TREE_SIZE, MOST_WALKS / rooms.length);
    List<WalkTree> trees = new ArrayList<>();
    for (int room : rooms) {
      if (atlas.distance(room) > 0) {
        List<Exit> exits = atlas.layout().exits(room);
        exits.forEach(exit -> doors[exit.door()] = 0);
        trees.add(grower.behindEachExit(room, pricer, size, LEAST_WEIGHT));
        exits.forEach(exit -> doors[exit.door()] = openShare);
      }
    }
    return trees;
  }

  /** A wait is a race between the exits that are worth taking and the urgency. */
  private void learn(WalkNode root) {
    WalkNode[] bestFirst = root.children.clone();
    Arrays.sort(bestFirst, Comparator.comparingDouble(exit -> -exit.worth));
    double gain = 0;
    double rate = chain.pace().urgency();
    for (WalkNode exit : bestFirst) {
      if (exit.worth > gain / rate) {
        gain += rateOfChances(exit) * exit.worth;
        rate += rateOfChances(exit);
      }
    }
    waiting[root.room()] = gain / rate;
    for (int i = 0; i < root.children.length; i++) {
      int exit = root.room() * MOST_EXITS + i;
      leaving[exit] = root.children[i].worth;
      promptness[exit] = rateOfChances(root.children[i]) / (rate + chain.pace().changing());
    }
    meter.backedUp(root.children.length);
  }

  private double rateOfChances(WalkNode exit) {
    Pace pace = chain.pace();
    return exit.route.support() == 0 ? RENEWAL * pace.changing() : pace.opening() * chain.passing();
  }
}
