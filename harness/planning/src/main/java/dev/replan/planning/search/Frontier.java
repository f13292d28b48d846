package dev.replan.planning.search;

import java.util.Arrays;

/**
 * The open list of a lazy search: steps that wait under their parent's estimate, in several queues
 * that take turns (Röger and Helmert 2010). A successor is made only when its turn comes.
 */
final class Frontier {
  /** The turns that each queue of helpful actions gains when the search makes progress. */
  private static final int BOOST = 1000;

  private final Transitions transitions;
  private final SeenStates seen;
  private final BucketQueue[] queues;
  private final int helpfulQueues;
  private final long[] turnsTaken;
  private final IntList parents = new IntList();
  private final IntList actions = new IntList();
  private final long[] parentState;

  /** The first queues take helpful steps alone, and the others take every step. */
  Frontier(CompiledTask task, SeenStates seen, int helpfulQueues, int fullQueues) {
    this.transitions = task.transitions();
    this.seen = seen;
    this.helpfulQueues = helpfulQueues;
    queues = new BucketQueue[helpfulQueues + fullQueues];
    Arrays.setAll(queues, queue -> new BucketQueue());
    turnsTaken = new long[queues.length];
    parentState = new long[task.words()];
  }

  /** Puts a step into one queue and all later ones. It takes a key for every queue. */
  void add(int parent, int action, int firstQueue, int[] keys) {
    for (int queue = firstQueue; queue < queues.length; queue++) {
      queues[queue].add(keys[queue], parents.size());
    }
    parents.add(parent);
    actions.add(action);
  }

  void boostHelpful() {
    for (int queue = 0; queue < helpfulQueues; queue++) {
      turnsTaken[queue] -= BOOST;
    }
  }

  /** Returns whether every step has been taken, which is so once any full queue is empty. */
  boolean isEmpty() {
    for (int queue = helpfulQueues; queue < queues.length; queue++) {
      if (queues[queue].isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Takes one step. Returns the new node, whose state it leaves in {@code state}, or {@link
   * SeenStates#NONE} if the step was useless.
   */
  int advance(long[] state) {
    int turn = queues.length - 1;
    for (int queue = turn - 1; queue >= 0; queue--) {
      if (turnsTaken[queue] <= turnsTaken[turn] && !queues[queue].isEmpty()) {
        turn = queue;
      }
    }
    turnsTaken[turn]++;
    int step = queues[turn].remove();
    int parent = parents.get(step);
    if (parent == SeenStates.NONE || seen.isSuperseded(parent)) {
      return SeenStates.NONE;
    }
    parents.set(step, SeenStates.NONE);
    seen.load(parent, parentState);
    transitions.apply(actions.get(step), parentState, state);
    return seen.add(state, parent, actions.get(step), 0);
  }

  void clear() {
    for (BucketQueue queue : queues) {
      queue.clear();
    }
    Arrays.fill(turnsTaken, 0);
    parents.clear();
    actions.clear();
  }

  long bytes() {
    long bytes = parents.bytes() + actions.bytes();
    for (BucketQueue queue : queues) {
      bytes += queue.bytes();
    }
    return bytes;
  }
}
