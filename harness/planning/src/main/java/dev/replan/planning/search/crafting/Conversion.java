package dev.replan.planning.search.crafting;

import dev.replan.planning.Condition;
import java.util.Arrays;

/** One case of an action, or of the goal, as what it needs of items and does to them. */
final class Conversion {
  /** The demand for an item of which any amount will do. */
  static final double ANY = Double.NEGATIVE_INFINITY;

  /** Amounts this close are equal. */
  static final double SLACK = 1e-9;

  /** The operator of the goal. */
  static final int GOAL = -1;

  /**
   * What it has to do with one item.
   *
   * @param least how much there must be before
   * @param change how much it adds, or with {@code assigns} how much there is after
   */
  record Use(int item, double least, double change, boolean assigns) {
    boolean changes() {
      return assigns || change != 0;
    }

    boolean produces() {
      return assigns || change > 0;
    }

    double consumed() {
      return assigns ? 0 : Math.max(0, -change);
    }

    /** Returns how much there must be before some repetitions, for an amount to be left after. */
    double before(double after, int times) {
      return assigns ? least : Math.max(after - times * change, least + (times - 1) * consumed());
    }
  }

  final int operator;
  final Use[] uses;

  /**
   * The rest of its condition, which is tested at each place in the state that plans start from.
   */
  final Condition setting;

  /** Whether it needs a place, or costs differently from place to place. */
  final boolean isLocal;

  /** False if it undoes its own condition. */
  final boolean isRepeatable;

  Conversion(int operator, Use[] uses, Condition setting, boolean isLocal) {
    this.operator = operator;
    this.uses = uses;
    this.setting = setting;
    this.isLocal = isLocal;
    isRepeatable = Arrays.stream(uses).noneMatch(use -> use.assigns && use.change < use.least);
  }

  /** Returns the item that is the negative of this one. */
  static int opposite(int item) {
    return item ^ 1;
  }

  /** Returns whether an item is the negative of a number, so that a demand for it is a cap. */
  static boolean isNegative(int item) {
    return (item & 1) == 1;
  }
}
