package dev.replan.planning.goap.internal;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.StateView;
import org.jspecify.annotations.Nullable;

/** A* with reopening, which can pause before any evaluation. */
final class AStar implements Resumable {
  private static final int EVALUATIONS_BEFORE_DOUBT = 256;

  /** A node's share of the tables and the frontier, beside its key. */
  private static final int BYTES_PER_NODE = 44;

  /** Growing arrays hold up to three times their content while they are copied. */
  private static final int GROWTH = 3;

  private final Space space;
  private final double weight;
  private final long maxNodes;
  private final Nodes nodes;
  private final Frontier frontier = new Frontier();
  private final long[] current;
  private final long[] next;

  private int roots;
  private int nextRoot;
  private int expanding;
  private int nextOperator;
  private boolean doubted;
  private long evaluations;
  private long expansions;

  AStar(Space space, double weight, long maxNodes) {
    this.space = space;
    this.weight = weight;
    this.nodes = new Nodes(space.words());
    this.current = new long[space.words()];
    this.next = new long[space.words()];
    long fitsArrays = Integer.MAX_VALUE / 4 / space.words();
    long fitsHeap = nodesIn(Runtime.getRuntime().maxMemory() / 2);
    this.maxNodes = Math.min(maxNodes, Math.min(fitsArrays, fitsHeap));
  }

  @Override
  public void start(StateView from) {
    nodes.clear();
    frontier.clear();
    roots = space.start(from);
    nextRoot = 0;
    nextOperator = space.operators();
    doubted = false;
    evaluations = 0;
    expansions = 0;
  }

  @Override
  public Answer resume(Slice slice) {
    long bytes = slice.budget().bytes();
    long room = bytes == Long.MAX_VALUE ? maxNodes : Math.min(maxNodes, nodesIn(bytes));
    Limit limit = addRoots(slice);
    while (limit == null) {
      limit = expand(slice);
      if (limit != null) {
        break;
      }
      if (!takeBest() || isHopeless(room)) {
        return new Answer.Unsolvable(Explanation.SEARCHED, effort());
      }
      if (space.visit(current)) {
        return new Answer.Solved(new Plan(space.steps(nodes.path(expanding))), effort());
      }
      expansions++;
      nextOperator = 0;
      limit = nodes.size() > room ? Limit.MEMORY : null;
    }
    return new Answer.GaveUp(limit, effort());
  }

  private @Nullable Limit addRoots(Slice slice) {
    while (nextRoot < roots) {
      Limit limit = slice.limit();
      if (limit != null) {
        return limit;
      }
      if (space.warmUp()) {
        count(slice);
      } else if (space.root(nextRoot++, next)) {
        reach(Nodes.NONE, Nodes.NONE, 0, slice);
      }
    }
    return null;
  }

  private @Nullable Limit expand(Slice slice) {
    int operators = space.operators();
    for (int operator = nextOperator; operator < operators; operator++) {
      double cost = space.follow(operator, current, next);
      if (cost < Double.POSITIVE_INFINITY) {
        Limit limit = slice.limit();
        if (limit != null) {
          nextOperator = operator;
          return limit;
        }
        reach(expanding, operator, nodes.cost(expanding) + cost, slice);
      }
    }
    return null;
  }

  private void reach(int parent, int operator, double cost, Slice slice) {
    int node = nodes.intern(next);
    if (cost < nodes.cost(node)) {
      nodes.link(node, parent, operator, cost);
      count(slice);
      double estimate = space.estimate(next);
      if (estimate < Double.POSITIVE_INFINITY) {
        frontier.add(node, cost + weight * estimate, cost);
      }
    }
  }

  private boolean takeBest() {
    while (!frontier.isEmpty()) {
      double cost = frontier.firstCost();
      expanding = frontier.remove();
      if (cost == nodes.cost(expanding)) {
        nodes.load(expanding, current);
        return true;
      }
    }
    return false;
  }

  private boolean isHopeless(long room) {
    if (doubted || (evaluations < EVALUATIONS_BEFORE_DOUBT && nodes.size() <= room)) {
      return false;
    }
    doubted = true;
    return space.isHopeless();
  }

  private void count(Slice slice) {
    evaluations++;
    slice.spend(1);
  }

  private long nodesIn(long bytes) {
    return bytes / (GROWTH * (BYTES_PER_NODE + (long) Long.BYTES * space.words()));
  }

  private Effort effort() {
    return new Effort(evaluations, expansions);
  }
}
