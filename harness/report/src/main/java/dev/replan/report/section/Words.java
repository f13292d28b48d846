package dev.replan.report.section;

import dev.replan.report.statistics.Estimate;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import java.util.List;

/** Turns of phrase that the sections share. */
public final class Words {
  private Words() {}

  /** Returns "a", "a and b" or "a, b and c". */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** Returns "1 map" or "1,200 maps". */
  public static String count(long count, String noun) {
    return Numbers.grouped(count) + " " + noun + (count == 1 ? "" : "s");
  }

  static Cell.Interval interval(Estimate estimate, int decimals, String deviation, boolean best) {
    return new Cell.Interval(
        Numbers.fixed(estimate.value(), decimals),
        deviation,
        Numbers.fixed(estimate.low(), decimals),
        Numbers.fixed(estimate.high(), decimals),
        best);
  }

  static Cell interval(Estimate estimate, int decimals) {
    return interval(estimate, decimals, "", false);
  }

  static Block lacking(String what, String columns) {
    return new Block.Note("Left out: " + what + ". The episodes give no " + columns + ".");
  }
}
