package dev.replan.planning.search.crafting;

import static dev.replan.planning.search.crafting.Conversion.isNegative;

import dev.replan.planning.search.crafting.Conversion.Use;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Tells a task that gathers or trades from one that only spends what is there at the start. */
final class Renewal {
  private Renewal() {}

  /** Returns whether some count can be raised by an action whose supplies need never run out. */
  static boolean isPossible(List<Conversion> recipes, List<Conversion> moves, List<Gauge> gauges) {
    List<Conversion> lasting = new ArrayList<>(recipes);
    lasting.addAll(moves);
    boolean dropped = true;
    while (dropped) {
      BitSet supplied = supplied(lasting);
      dropped = lasting.removeIf(conversion -> drains(conversion, supplied));
    }
    return supplied(lasting).stream()
        .mapToObj(item -> gauges.get(item / 2))
        .anyMatch(gauge -> gauge.max() - gauge.min() > 1);
  }

  private static BitSet supplied(List<Conversion> conversions) {
    BitSet supplied = new BitSet();
    for (Conversion conversion : conversions) {
      for (Use use : conversion.uses) {
        if (!isNegative(use.item()) && use.change() > 0) {
          supplied.set(use.item());
        }
      }
    }
    return supplied;
  }

  private static boolean drains(Conversion conversion, BitSet supplied) {
    return Arrays.stream(conversion.uses)
        .filter(use -> use.assigns() ? use.change() < use.least() : use.change() < 0)
        .anyMatch(use -> !isNegative(use.item()) && !supplied.get(use.item()));
  }
}
