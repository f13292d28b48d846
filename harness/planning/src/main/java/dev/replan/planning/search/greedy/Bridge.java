package dev.replan.planning.search.greedy;

import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.WordTable;
import dev.replan.planning.search.space.ForwardSpace;

/**
 * Finds the few steps, such as a walk back from a dead-end corridor, after which a relaxed plan can
 * go on. It searches breadth first among steps that only trade one flag for another, and keeps a
 * state only if it has a flag that none before it had (Lipovetzky and Geffner 2012).
 */
final class Bridge {
  private static final int NONE = -1;

  private final ForwardSpace space;
  private final Lookahead lookahead;
  private final Meter meter;
  private final long[] consumed;
  private final int maxSteps;
  private final WordTable states = new WordTable();
  private final IntList parents = new IntList();
  private final IntList actions = new IntList();
  private final IntList applicable = new IntList();
  private final long[] seen;
  private final long[] state;
  private final long[] next;

  Bridge(CompiledTask task, ForwardSpace space, Lookahead lookahead, Meter meter) {
    this.space = space;
    this.lookahead = lookahead;
    this.meter = meter;
    consumed = task.flags().consumed;
    // About the price of a few evaluations.
    maxSteps = 100 + task.relaxation().operators() / 2;
    seen = new long[space.words()];
    state = seen.clone();
    next = seen.clone();
  }

  /**
   * Lists the steps from a state to the next action of the relaxed plan, and that action. It takes
   * one that conflicts with the rest only if it finds no other, and lists nothing if there is none.
   */
  void find(long[] from, IntList out) {
    states.reset(seen.length);
    parents.clear();
    actions.clear();
    System.arraycopy(from, 0, seen, 0, seen.length);
    keep(from, NONE, NONE);
    out.clear();
    int tried = 0;
    for (int node = 0; node < states.rows() && tried < maxSteps; node++) {
      states.load(node, state);
      space.listOperators(state, applicable);
      int action = lookahead.choose(state, applicable);
      if (action != Lookahead.END) {
        boolean conflicts = lookahead.harm(action, state) == Lookahead.Harm.CONFLICT;
        if (!conflicts || out.isEmpty()) {
          listPath(node, action, out);
        }
        if (!conflicts) {
          return;
        }
      }
      expand(node);
      tried += applicable.size();
    }
  }

  private void expand(int node) {
    meter.countExpansion();
    meter.charge((long) applicable.size() * state.length);
    for (int i = 0; i < applicable.size(); i++) {
      space.apply(applicable.get(i), state, next);
      long lost = 0;
      long fresh = 0;
      for (int word = 0; word < next.length; word++) {
        lost |= state[word] & ~next[word] & ~consumed[word];
        fresh |= next[word] & ~seen[word];
      }
      if (lost == 0 && fresh != 0) {
        keep(next, node, applicable.get(i));
      }
    }
  }

  private void keep(long[] reached, int parent, int action) {
    for (int word = 0; word < seen.length; word++) {
      seen[word] |= reached[word];
    }
    states.add(reached);
    parents.add(parent);
    actions.add(action);
  }

  private void listPath(int last, int action, IntList out) {
    out.clear();
    out.add(action);
    for (int node = last; node != 0; node = parents.get(node)) {
      out.add(actions.get(node));
    }
    out.reverse();
  }
}
