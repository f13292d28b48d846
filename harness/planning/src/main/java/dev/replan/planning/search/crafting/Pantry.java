package dev.replan.planning.search.crafting;

import static dev.replan.planning.search.crafting.Conversion.ANY;
import static dev.replan.planning.search.crafting.Conversion.SLACK;
import static dev.replan.planning.search.crafting.Conversion.opposite;

import dev.replan.planning.search.crafting.Conversion.Use;
import java.util.Arrays;
import java.util.List;

/** How much of each item there is at the start, and the most that there can ever be. */
final class Pantry {
  /** A longer batch is split. */
  private static final int MAX_TIMES = 100_000;

  private final double[] stock;
  private final double[] ceiling;

  Pantry(Cookbook book, long[] start) {
    stock = new double[2 * book.gauges.size()];
    double[] bounds = new double[stock.length];
    for (int item = 0; item < stock.length; item += 2) {
      Gauge gauge = book.gauges.get(item / 2);
      stock[item] = gauge.read(start);
      stock[opposite(item)] = -stock[item];
      bounds[item] = gauge.max();
      bounds[opposite(item)] = -gauge.min();
    }
    ceiling = stock.clone();
    for (List<Conversion> conversions : List.of(book.recipes, book.moves)) {
      for (Conversion conversion : conversions) {
        for (Use use : conversion.uses) {
          double most = Math.min(bounds[use.item()], mostAfter(conversion, use));
          ceiling[use.item()] = Math.max(ceiling[use.item()], most);
        }
      }
    }
  }

  private static double mostAfter(Conversion conversion, Use use) {
    if (use.assigns() || !use.produces()) {
      return use.assigns() ? use.change() : ANY;
    }
    for (Use cap : conversion.uses) {
      if (cap.item() == opposite(use.item())) {
        return use.change() - cap.least();
      }
    }
    return Double.POSITIVE_INFINITY;
  }

  int items() {
    return stock.length;
  }

  double stock(int item) {
    return stock[item];
  }

  /** Returns the least that there can ever be. */
  double floor(int item) {
    return -ceiling[opposite(item)];
  }

  boolean lacks(int item, double amount) {
    return amount > stock[item] + SLACK;
  }

  /** Returns whether the start has all that a conversion needs. */
  boolean allows(Conversion conversion) {
    for (Use use : conversion.uses) {
      if (lacks(use.item(), use.least())) {
        return false;
      }
    }
    return true;
  }

  boolean meets(double[] demand) {
    for (int item = 0; item < demand.length; item++) {
      if (lacks(item, demand[item])) {
        return false;
      }
    }
    return true;
  }

  double[] noDemand() {
    double[] demand = new double[stock.length];
    Arrays.fill(demand, ANY);
    return demand;
  }

  /** Returns how much of an item one use makes. An assignment counts from the floor. */
  double output(Use use) {
    if (!use.assigns()) {
      return use.change();
    }
    double floor = floor(use.item());
    return use.change() - (floor > ANY ? floor : stock[use.item()]);
  }

  /** Returns how often a conversion can be repeated just before a demand, within the ceilings. */
  int mostTimes(Conversion conversion, double[] demand) {
    return times(conversion, demand, ceiling, false);
  }

  /** Returns how often it can be repeated on what the start holds beyond a demand. */
  int timesInStock(Conversion conversion, double[] demand) {
    return times(conversion, demand, stock, true);
  }

  private int times(Conversion conversion, double[] demand, double[] supply, boolean ifAny) {
    double times = conversion.isRepeatable ? MAX_TIMES : 1;
    for (Use use : conversion.uses) {
      if (use.consumed() > 0 && !(ifAny && lacks(use.item(), use.least()))) {
        double left = Math.max(demand[use.item()], use.least() - use.consumed());
        times = Math.min(times, (supply[use.item()] - left) / use.consumed() + SLACK);
      }
    }
    return (int) Math.max(0, times);
  }

  /**
   * Turns the demand after a batch into the demand before it. Returns false if no state can meet
   * that.
   */
  boolean undo(Conversion conversion, int times, double[] demand) {
    for (Use use : conversion.uses) {
      int item = use.item();
      double before = use.before(demand[item], times);
      if (before > ceiling[item] + SLACK
          || (use.assigns() && demand[item] > use.change() + SLACK)) {
        return false;
      }
      demand[item] = before > floor(item) + SLACK ? before : ANY;
    }
    for (Use use : conversion.uses) {
      if (demand[use.item()] + demand[opposite(use.item())] > SLACK) {
        return false;
      }
    }
    return true;
  }
}
