package dev.replan.planning.search.engine;

import dev.replan.planning.search.ints.HashChains;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.WordTable;
import java.util.Arrays;

/**
 * The nodes that a search has reached, numbered in order of arrival, each with its path. One makes
 * another useless if it covers it (see {@link Dominance}) and was reached at no higher cost. A
 * search that ignores costs gives them all as 0.
 */
public final class StateRegistry {
  public static final int NONE = -1;

  /** Bounds the cost of one look-up. Older nodes of a group are still found when equal. */
  private static final int MAX_COMPARISONS = 64;

  private static final int FIRST_CAPACITY = 32;
  private static final Dominance UNOPENED = Dominance.none(1);

  private final WordTable states = new WordTable();
  private final HashChains groups = new HashChains();

  /** The nodes that later ones have pushed out of their group's comparisons, by their own hash. */
  private final HashChains old = new HashChains();

  private final IntList oldNodes = new IntList();
  private Dominance dominance = UNOPENED;
  private long[] scratch = {};
  private int[] parents = new int[FIRST_CAPACITY];
  private int[] operators = new int[FIRST_CAPACITY];
  private double[] costs = new double[FIRST_CAPACITY];
  private boolean[] superseded = new boolean[FIRST_CAPACITY];
  private int comparisons;
  private int cover;

  /** Prepares an empty registry for the nodes of one space. */
  public StateRegistry open(Dominance relation) {
    dominance = relation;
    states.reset(relation.words());
    return this;
  }

  /** Adds a node and returns its number, or {@link #NONE} if it is useless. */
  public int add(long[] state, int parent, int operator, double cost) {
    int group = dominance.groupHash(state);
    int last = NONE;
    int node = groups.first(group);
    for (comparisons = 0; node != NONE && comparisons < MAX_COMPARISONS; node = groups.next(node)) {
      if (yieldsTo(node, state, cost)) {
        return NONE;
      }
      last = node;
    }
    if (comparisons == MAX_COMPARISONS) {
      for (int at = old.first(dominance.hash(state)); at != NONE; at = old.next(at)) {
        if (yieldsTo(oldNodes.get(at), state, cost)) {
          return NONE;
        }
      }
      retire(last);
    }
    groups.add(group);
    return append(state, parent, operator, cost);
  }

  /** Returns the node because of which {@link #add} last found a state useless. */
  public int lastCover() {
    return cover;
  }

  /** Returns the work of the last {@link #add}, for {@link Meter#charge}. */
  public int lastWork() {
    return 30 + 3 * dominance.words() + comparisons * (10 + dominance.words() / 2);
  }

  /** Returns whether a node makes a state useless, and otherwise notes if the reverse holds. */
  private boolean yieldsTo(int node, long[] state, double cost) {
    comparisons++;
    long[] page = states.page(node);
    int offset = states.offset(node);
    if (costs[node] <= cost && dominance.covers(page, offset, state, 0)) {
      cover = node;
      return true;
    }
    if (cost <= costs[node] && dominance.covers(state, 0, page, offset)) {
      superseded[node] = true;
    }
    return false;
  }

  private void retire(int node) {
    if (scratch.length < dominance.words()) {
      scratch = new long[dominance.words()];
    }
    states.load(node, scratch);
    old.add(dominance.hash(scratch));
    oldNodes.add(node);
  }

  private int append(long[] state, int parent, int operator, double cost) {
    int node = states.add(state);
    if (node == costs.length) {
      parents = Arrays.copyOf(parents, 2 * node);
      operators = Arrays.copyOf(operators, 2 * node);
      superseded = Arrays.copyOf(superseded, 2 * node);
      costs = Arrays.copyOf(costs, 2 * node);
    }
    parents[node] = parent;
    operators[node] = operator;
    costs[node] = cost;
    superseded[node] = false;
    return node;
  }

  public int size() {
    return states.rows();
  }

  /** Returns whether a later node has made this one useless. */
  public boolean isSuperseded(int node) {
    return superseded[node];
  }

  public int parent(int node) {
    return parents[node];
  }

  /** Returns the operator that leads from the parent to a node. */
  public int operator(int node) {
    return operators[node];
  }

  public double cost(int node) {
    return costs[node];
  }

  public void load(int node, long[] out) {
    states.load(node, out);
  }

  /** Returns the operators that lead from a root to a node, in a list of the caller's own. */
  public IntList pathTo(int node) {
    IntList path = new IntList();
    for (int at = node; parents[at] != NONE; at = parents[at]) {
      path.add(operators[at]);
    }
    path.reverse();
    return path;
  }

  void clear() {
    open(UNOPENED);
    groups.clear();
    old.clear();
    oldNodes.clear();
  }

  long bytes() {
    long perNode = IntList.GROWTH * (2L * Integer.BYTES + Double.BYTES + 1);
    return size() * perNode + states.bytes() + groups.bytes() + old.bytes() + oldNodes.bytes();
  }
}
