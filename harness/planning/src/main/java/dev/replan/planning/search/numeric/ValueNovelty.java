package dev.replan.planning.search.numeric;

import dev.replan.planning.Quantity;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import java.util.Arrays;

/**
 * Puts first the states that have a feature, or else a pair of features, which no state with as low
 * an estimate has had (Katz, Lipovetzky, Moshkovich and Tuisov 2017). A feature is a true flag or a
 * quantity's rough value. They are hashed, so a novel state may be missed, and then only waits.
 */
final class ValueNovelty implements Heuristic {
  /** More than any estimate, so that novelty comes first. */
  private static final double CLASS = 1e12;

  private static final int SINGLES = 1 << 14;
  private static final int PAIRS = 1 << 19;

  /** Values that agree in this many leading bits are one feature. */
  private static final int BITS_OF_A_VALUE = 12 + 3;

  private final Heuristic guide;
  private final Quantity[] quantities;
  private final long[] flags;
  private final Meter meter;
  private final float[] singles = new float[SINGLES];
  private final float[] pairs = new float[PAIRS];
  private final long[] parent;
  private final IntList changed = new IntList();
  private final IntList all = new IntList();

  ValueNovelty(Heuristic guide, Task task, long[] flags, Meter meter) {
    this.guide = guide;
    this.quantities = task.quantities().toArray(Quantity[]::new);
    this.flags = flags;
    this.meter = meter;
    parent = new long[flags.length];
    Arrays.fill(singles, Float.POSITIVE_INFINITY);
    Arrays.fill(pairs, Float.POSITIVE_INFINITY);
    meter.charge(PAIRS);
  }

  @Override
  public double estimate(long[] state, int node, StateRegistry nodes) {
    double estimate = guide.estimate(state, node, nodes);
    if (estimate == DEAD_END) {
      return estimate;
    }
    nodes.load(Math.max(0, nodes.parent(node)), parent);
    listFeatures(state);
    boolean single = false;
    boolean pair = false;
    for (int i = 0; i < all.size(); i++) {
      single |= improves(singles, all.get(i), (float) estimate);
    }
    for (int i = 0; i < changed.size(); i++) {
      for (int j = 0; j < all.size(); j++) {
        pair |=
            improves(pairs, (int) Bits.mix((long) changed.get(i) + all.get(j)), (float) estimate);
      }
    }
    meter.charge(all.size() * (8L + 6L * changed.size()));
    return estimate + CLASS * (single ? 0 : pair ? 1 : 2);
  }

  private void listFeatures(long[] state) {
    all.clear();
    changed.clear();
    for (int word = 0; word < flags.length; word++) {
      for (long rest = state[word] & flags[word]; rest != 0; rest &= rest - 1) {
        long bit = Long.numberOfTrailingZeros(rest);
        add(~((long) word * Long.SIZE + bit), (parent[word] >>> bit & 1) == 0);
      }
    }
    for (Quantity quantity : quantities) {
      long value = rough(quantity, state);
      add(((long) quantity.index() << BITS_OF_A_VALUE) + value, value != rough(quantity, parent));
    }
  }

  private void add(long feature, boolean isNew) {
    int hash = (int) Bits.mix(feature);
    all.add(hash);
    if (isNew) {
      changed.add(hash);
    }
  }

  private static long rough(Quantity quantity, long[] state) {
    return Double.doubleToLongBits(quantity.read(state)) >>> (Long.SIZE - BITS_OF_A_VALUE);
  }

  private static boolean improves(float[] table, int hash, float estimate) {
    int place = hash & (table.length - 1);
    boolean lower = estimate < table[place];
    if (lower) {
      table[place] = estimate;
    }
    return lower;
  }

  @Override
  public long bytes() {
    return (long) Float.BYTES * (SINGLES + PAIRS);
  }
}
