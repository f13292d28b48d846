package dev.replan.planning.search.engine;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.engine.Heuristic.Advice;
import dev.replan.planning.search.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Best-first search with deferred evaluation (Richter and Helmert 2009), over any heuristics and
 * open lists. The first heuristic advises on operators. It needs a space with one root.
 */
public final class LazySearch implements Algorithm {
  private static final int NONE = StateRegistry.NONE;

  /**
   * An open list, and what goes into it.
   *
   * @param heuristic the position of the heuristic whose estimate is the key
   * @param weakest the advice that a step needs to be in this list
   */
  public record Order(int heuristic, Advice weakest, Turn turn) {}

  /** Whose turn it is in an open list. */
  public enum Turn {
    /** The lowest estimate, and then the oldest. */
    BEST,

    /** Any pair of an estimate and a depth, at random. */
    ANY_TYPE
  }

  /**
   * What a search makes of the costs of paths.
   *
   * @param bound what a plan must cost less than; with infinity no node is searched twice
   * @param weight what a unit of cost adds to a key
   */
  public record Thrift(double bound, double weight) {
    public static final Thrift NONE = new Thrift(Double.POSITIVE_INFINITY, 0);
  }

  private final Space space;
  private final List<Heuristic> heuristics;
  private final List<Order> orders;
  private final Thrift thrift;
  private final Meter meter;
  private final Workspace workspace;
  private final StateRegistry nodes;
  private final Frontier frontier;
  private final List<OpenList> ownLists = new ArrayList<>();
  private final IntList operators;
  private final IntList depths;
  private final long[] state;
  private final double[] estimates;
  private final double[] lowest;
  private final double[] keys;
  private final double[] ties;

  /** The node to visit next, whose state is in {@link #state}. */
  private int node;

  /** Begins a search from a state. The last order must take every step. */
  public LazySearch(
      Space space,
      List<Heuristic> heuristics,
      List<Order> orders,
      Thrift thrift,
      Meter meter,
      long[] start) {
    this.space = space;
    this.heuristics = heuristics;
    this.orders = orders;
    this.thrift = thrift;
    this.meter = meter;
    workspace = meter.borrow();
    nodes = workspace.registry().open(space.dominance());
    frontier = new Frontier(space, meter, workspace);
    orders.forEach(order -> frontier.with(newList(order.turn()), order.weakest()));
    operators = workspace.newList();
    depths = workspace.newList();
    estimates = new double[heuristics.size()];
    lowest = new double[estimates.length];
    Arrays.fill(lowest, Heuristic.DEAD_END);
    keys = new double[orders.size()];
    ties = new double[keys.length];
    state = start.clone();
    node = nodes.add(state, NONE, NONE, 0);
    heuristics.forEach(heuristic -> heuristic.start(start));
  }

  private OpenList newList(Turn turn) {
    if (turn != Turn.ANY_TYPE) {
      return workspace.newHeap();
    }
    OpenList list = new TypeBuckets();
    ownLists.add(list);
    return list;
  }

  @Override
  public @Nullable SearchEnd step() {
    if (node == NONE) {
      if (frontier.isEmpty()) {
        return space.isExact() ? SearchEnd.EXHAUSTED : new SearchEnd.Stopped(Limit.INCOMPLETE);
      }
      node = frontier.advance(state, thrift.bound());
      return null;
    }
    if (node == 0 && prepare()) {
      return null;
    }
    if (space.isGoal(state)) {
      return new SearchEnd.Found(nodes.pathTo(node));
    }
    Limit limit = meter.startEvaluation();
    if (limit != null) {
      return new SearchEnd.Stopped(limit);
    }
    depths.add(node == 0 ? 0 : depths.get(nodes.parent(node)) + 1);
    if (evaluate()) {
      expand();
    }
    node = NONE;
    return null;
  }

  private boolean prepare() {
    Optional<Heuristic> unready = heuristics.stream().filter(Heuristic::isPreparing).findFirst();
    unready.ifPresent(Heuristic::prepare);
    return unready.isPresent();
  }

  /** Returns false at a dead end. */
  private boolean evaluate() {
    boolean progress = false;
    for (int i = 0; i < estimates.length; i++) {
      estimates[i] = heuristics.get(i).estimate(state, node, nodes);
      if (estimates[i] == Heuristic.DEAD_END) {
        return false;
      }
      progress |= estimates[i] < lowest[i];
      lowest[i] = Math.min(lowest[i], estimates[i]);
    }
    if (progress) {
      frontier.boost();
    }
    return true;
  }

  private void expand() {
    meter.countExpansion();
    for (int i = 0; i < keys.length; i++) {
      Order order = orders.get(i);
      keys[i] = estimates[order.heuristic()] + thrift.weight() * nodes.cost(node);
      ties[i] = order.turn() == Turn.BEST ? 0 : depths.get(node);
    }
    space.listOperators(state, operators);
    frontier.add(node, operators, heuristics.get(0)::advise, keys, ties);
  }

  @Override
  public long bytes() {
    long bytes = workspace.bytes();
    for (int i = 0; i < heuristics.size(); i++) {
      bytes += heuristics.get(i).bytes();
    }
    for (int i = 0; i < ownLists.size(); i++) {
      bytes += ownLists.get(i).bytes();
    }
    return bytes;
  }

  @Override
  public void release() {
    workspace.release();
  }
}
