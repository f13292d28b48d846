package dev.replan.planning.search.engine;

import dev.replan.planning.search.engine.Heuristic.Advice;
import dev.replan.planning.search.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The open lists of a lazy search, which take turns (Röger and Helmert 2010). An expanded node
 * waits in them under its own estimate, and a successor is made only when its turn comes.
 */
public final class Frontier {
  private static final int NONE = StateRegistry.NONE;
  private static final int TIERS = 3;

  /** The turns that each list of advised steps gains when the search makes progress. */
  private static final int BOOST = 1000;

  private static final int WORK_A_STEP = 8;
  private static final int WORK_A_TURN = 30;

  private final Space space;
  private final Meter meter;
  private final StateRegistry nodes;
  private final Workspace workspace;
  private final List<Lane> lanes = new ArrayList<>();

  /** The operators of all expansions with their tiers. One that was taken is {@link #NONE}. */
  private final IntList steps;

  /** For each expansion its node, and where its steps end. */
  private final IntList parents;

  private final IntList ends;
  private final long[] parentState;

  /** An open list of expansions, with the next step of each. */
  private static final class Lane {
    final OpenList list;
    final int tier;
    final IntList cursors;
    long turns;

    Lane(OpenList list, Advice weakest, IntList cursors) {
      this.list = list;
      this.tier = tier(weakest);
      this.cursors = cursors;
    }
  }

  public Frontier(Space space, Meter meter, Workspace workspace) {
    this.space = space;
    this.meter = meter;
    this.workspace = workspace;
    nodes = workspace.registry();
    steps = workspace.newList();
    parents = workspace.newList();
    ends = workspace.newList();
    parentState = new long[space.words()];
  }

  /** Adds a list for the steps with at least this advice. The last list must take every step. */
  public Frontier with(OpenList list, Advice weakest) {
    lanes.add(new Lane(list, weakest, workspace.newList()));
    return this;
  }

  /** Queues a node's operators, with a key and a tie for each list. */
  public void add(
      int node, IntList operators, IntFunction<Advice> adviser, double[] keys, double[] ties) {
    int first = steps.size();
    int strongest = TIERS;
    for (int i = 0; i < operators.size(); i++) {
      int given = tier(adviser.apply(operators.get(i)));
      strongest = Math.min(strongest, given);
      steps.add(operators.get(i) * TIERS + given);
    }
    for (int i = 0; i < lanes.size(); i++) {
      Lane lane = lanes.get(i);
      lane.cursors.add(first);
      if (strongest <= lane.tier) {
        lane.list.add(parents.size(), keys[i], ties[i]);
      }
    }
    parents.add(node);
    ends.add(steps.size());
    meter.charge((long) WORK_A_STEP * operators.size() + (long) WORK_A_TURN * lanes.size());
  }

  private static int tier(Advice advice) {
    return advice == Advice.PLANNED ? 0 : advice == Advice.HELPFUL ? 1 : 2;
  }

  /** Rewards progress with turns for the lists of advised steps. */
  public void boost() {
    for (int i = 0; i < lanes.size(); i++) {
      lanes.get(i).turns -= lanes.get(i).tier == tier(Advice.NONE) ? 0 : BOOST;
    }
  }

  /** Returns whether every step has been taken. */
  public boolean isEmpty() {
    return lanes.get(lanes.size() - 1).list.isEmpty();
  }

  /**
   * Takes one step. Returns the new node, whose state it leaves in {@code state}, or {@link
   * StateRegistry#NONE} if the step was useless.
   *
   * @param bound what a path must cost less than, or infinity to ignore costs
   */
  public int advance(long[] state, double bound) {
    Lane lane = lanes.get(lanes.size() - 1);
    for (int i = lanes.size() - 2; i >= 0; i--) {
      Lane other = lanes.get(i);
      lane = other.turns <= lane.turns && !other.list.isEmpty() ? other : lane;
    }
    meter.charge(WORK_A_TURN);
    int expansion = lane.list.first();
    int parent = parents.get(expansion);
    int operator = takeStep(lane, expansion);
    if (operator == NONE) {
      return NONE;
    }
    lane.turns++;
    nodes.load(parent, parentState);
    double cost = nodes.cost(parent) + space.follow(operator, parentState, state);
    if (cost >= bound) {
      return NONE;
    }
    int node = nodes.add(state, parent, operator, bound == Double.POSITIVE_INFINITY ? 0 : cost);
    meter.charge(nodes.lastWork());
    return node;
  }

  /** Returns an expansion's next operator for a list, or takes it off the list if none is left. */
  private int takeStep(Lane lane, int expansion) {
    int end = nodes.isSuperseded(parents.get(expansion)) ? 0 : ends.get(expansion);
    for (int at = lane.cursors.get(expansion); at < end; at++) {
      int step = steps.get(at);
      if (step != NONE && step % TIERS <= lane.tier) {
        steps.set(at, NONE);
        lane.cursors.set(expansion, at + 1);
        return step / TIERS;
      }
    }
    lane.list.removeFirst();
    return NONE;
  }
}
