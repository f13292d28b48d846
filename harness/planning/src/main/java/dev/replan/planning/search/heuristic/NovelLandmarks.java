package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.StateRegistry;

/**
 * Puts novel states first, among those with as many landmarks left, and then those with the fewest
 * (Corrêa and Seipp 2025). It must be asked right after the count itself.
 */
public final class NovelLandmarks implements Heuristic {
  private final Relaxation relaxation;
  private final LandmarkCount landmarks;
  private final Novelty novelty;
  private final long[] parentState;
  private final long[] before;
  private final long[] atoms;

  public NovelLandmarks(Relaxation relaxation, LandmarkCount landmarks, int words, Meter meter) {
    this.relaxation = relaxation;
    this.landmarks = landmarks;
    parentState = new long[words];
    before = relaxation.newAtomSet();
    atoms = relaxation.newAtomSet();
    novelty = new Novelty(atoms.length, meter);
  }

  @Override
  public double estimate(long[] state, int node, StateRegistry nodes) {
    if (nodes.parent(node) != StateRegistry.NONE) {
      nodes.load(nodes.parent(node), parentState);
      relaxation.atomsOf(parentState, before);
    }
    relaxation.atomsOf(state, atoms);
    int count = landmarks.lastCount();
    return (double) novelty.rank(count, before, atoms) * relaxation.atoms + count;
  }

  @Override
  public long bytes() {
    return novelty.bytes();
  }
}
