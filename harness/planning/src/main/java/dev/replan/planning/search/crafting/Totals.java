package dev.replan.planning.search.crafting;

import dev.replan.planning.search.crafting.Conversion.Use;
import java.util.BitSet;
import java.util.List;

/** Finds the counters that only add up others, such as the weight of a bag. */
final class Totals {
  private Totals() {}

  /** Returns the items that rise and fall only along with other goods, and with several. */
  static BitSet of(List<Conversion> recipes, int items) {
    BitSet totals = new BitSet();
    BitSet alone = new BitSet();
    BitSet[] companions = new BitSet[items];
    for (Conversion recipe : recipes) {
      for (int sign : new int[] {1, -1}) {
        BitSet moved = new BitSet();
        for (Use use : recipe.uses) {
          if (!Conversion.isNegative(use.item()) && !use.assigns() && sign * use.change() > 0) {
            moved.set(use.item());
          }
        }
        if (moved.cardinality() == 1) {
          alone.or(moved);
        } else if (sign == 1) {
          for (int item = moved.nextSetBit(0); item >= 0; item = moved.nextSetBit(item + 1)) {
            if (companions[item] == null) {
              companions[item] = moved;
            }
            totals.set(item, totals.get(item) || !companions[item].equals(moved));
          }
        }
      }
    }
    totals.andNot(alone);
    return totals;
  }
}
