package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.heuristic.Landmarks.Landmark;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.WordTable;

/**
 * LAMA's heuristic: the landmarks that a node's path has not reached, or must reach again. It
 * serves one search, which must estimate a node's parent before the node.
 */
public final class LandmarkCount implements Heuristic {
  private final Relaxation relaxation;
  private final Meter meter;
  private final Landmarks finder;
  private final long[] atoms;
  private Landmark[] landmarks = {};
  private long[] reached = {0};
  private boolean ready;
  private int lastCount;

  /** The landmarks reached on the way to each node. */
  private final WordTable history = new WordTable();

  public LandmarkCount(Relaxation relaxation, long[] start, Meter meter) {
    this.relaxation = relaxation;
    this.meter = meter;
    finder = new Landmarks(relaxation, start, meter);
    atoms = relaxation.newAtomSet();
  }

  @Override
  public boolean isPreparing() {
    return !ready;
  }

  @Override
  public void prepare() {
    if (!finder.isDone()) {
      finder.propagate();
      return;
    }
    landmarks = finder.collect().toArray(Landmark[]::new);
    reached = new long[Bits.wordsFor(landmarks.length + 1)];
    history.reset(reached.length);
    ready = true;
  }

  @Override
  public double estimate(long[] state, int node, StateRegistry nodes) {
    relaxation.atomsOf(state, atoms);
    if (nodes.parent(node) != StateRegistry.NONE) {
      history.load(nodes.parent(node), reached);
    }
    for (int i = 0; i < landmarks.length; i++) {
      if (Bits.get(atoms, landmarks[i].atom())) {
        Bits.set(reached, i);
      }
    }
    // The rows of dead ends, which were never estimated, are only there to keep the numbering.
    while (history.rows() <= node) {
      history.add(reached);
    }
    lastCount = 0;
    for (int i = 0; i < landmarks.length; i++) {
      Landmark landmark = landmarks[i];
      if (!Bits.get(reached, i) || (!Bits.get(atoms, landmark.atom()) && isNeeded(landmark))) {
        lastCount++;
      }
    }
    meter.charge(relaxation.workOfAtoms() + 6L * landmarks.length);
    return lastCount;
  }

  /** Returns the estimate made last. */
  public int lastCount() {
    return lastCount;
  }

  private boolean isNeeded(Landmark landmark) {
    for (int i = 0; i < landmark.enables().size(); i++) {
      if (!Bits.get(reached, landmark.enables().get(i))) {
        return true;
      }
    }
    return landmark.isGoal();
  }

  @Override
  public long bytes() {
    return finder.bytes() + history.bytes();
  }
}
