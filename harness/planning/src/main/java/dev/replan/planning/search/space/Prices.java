package dev.replan.planning.search.space;

import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import dev.replan.planning.search.ints.Bits;
import java.util.BitSet;

/**
 * What actions cost one searcher: more by seeded noise, and infinity if barred. No price is below
 * the plain cost, so an estimate made from plain costs stays a lower bound.
 */
public final class Prices {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private final double noise;
  private final BitSet barred = new BitSet();
  private long draw;

  public Prices(double noise, long seed) {
    this.noise = checkNoise(noise);
    this.draw = Bits.mix(seed);
  }

  public static double checkNoise(double noise) {
    if (!(noise >= 0) || Double.isInfinite(noise)) {
      throw new IllegalArgumentException("noise must be finite and not negative, but is " + noise);
    }
    return noise;
  }

  /** Draws new noise. Within one search each action keeps its share. */
  public void redraw() {
    draw += GOLDEN_GAMMA;
  }

  /** Skips as many draws, so that a search can be repeated with the noise that it had. */
  public void redraw(long times) {
    draw += times * GOLDEN_GAMMA;
  }

  public void bar(Action action, boolean isBarred) {
    barred.set(action.index(), isBarred);
  }

  /** Returns whether every action costs what the task says. */
  public boolean arePlain() {
    return noise == 0 && barred.isEmpty();
  }

  public boolean isBarred(Action action) {
    return barred.get(action.index());
  }

  /** The noise follows the name, not the index, so that the order of actions does not matter. */
  public double of(Action action, StateView state) {
    if (isBarred(action)) {
      return Double.POSITIVE_INFINITY;
    }
    if (noise == 0) {
      return action.cost(state);
    }
    double uniform =
        (double) (Bits.mix(Bits.mix(draw) + action.name().hashCode()) >>> 11) * 0x1p-53;
    return action.cost(state) * (1 + noise * uniform);
  }
}
