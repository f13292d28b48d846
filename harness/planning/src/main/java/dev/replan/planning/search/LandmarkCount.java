package dev.replan.planning.search;

import dev.replan.planning.search.Landmarks.Landmark;
import java.util.Arrays;
import java.util.List;

/** LAMA's heuristic: the landmarks that a node's path has not reached, or must reach again. */
final class LandmarkCount {
  private final Landmark[] landmarks;
  private final int words;
  private final long[] reached;

  /** The landmarks reached on the way to each node. */
  private long[] history = new long[0];

  private int nodes;

  LandmarkCount(List<Landmark> landmarks) {
    this.landmarks = landmarks.toArray(Landmark[]::new);
    words = Bits.wordsFor(landmarks.size());
    reached = new long[words];
  }

  int size() {
    return landmarks.length;
  }

  /** Evaluates a node with the given true atoms. Its parent must have been evaluated. */
  int evaluate(int node, int parent, long[] atoms) {
    if (parent != SeenStates.NONE) {
      System.arraycopy(history, parent * words, reached, 0, words);
    }
    for (int i = 0; i < landmarks.length; i++) {
      if (Bits.get(atoms, landmarks[i].atom())) {
        Bits.set(reached, i);
      }
    }
    nodes = node + 1;
    if (nodes * words > history.length) {
      history = Arrays.copyOf(history, 2 * nodes * words);
    }
    System.arraycopy(reached, 0, history, node * words, words);
    int count = 0;
    for (int i = 0; i < landmarks.length; i++) {
      Landmark landmark = landmarks[i];
      if (!Bits.get(reached, i) || (!Bits.get(atoms, landmark.atom()) && isNeeded(landmark))) {
        count++;
      }
    }
    return count;
  }

  private boolean isNeeded(Landmark landmark) {
    for (int i = 0; i < landmark.enables().size(); i++) {
      if (!Bits.get(reached, landmark.enables().get(i))) {
        return true;
      }
    }
    return landmark.isGoal();
  }

  long bytes() {
    return (long) nodes * words * Long.BYTES;
  }
}
