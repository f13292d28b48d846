package dev.replan.planning.search.space;

import dev.replan.planning.Comparison;
import dev.replan.planning.Fact;
import java.util.List;
import java.util.stream.Stream;

/** The condition that a fact lies between two inclusive bounds. */
public record Bounds(Fact fact, int low, int high) {
  /** Returns the runs of values that pass a test: none, one, or two around an excluded value. */
  public static List<Bounds> of(Comparison test) {
    Fact fact = test.fact();
    long value = test.value();
    return switch (test.relation()) {
      case EQUAL -> clipped(fact, value, value);
      case AT_LEAST -> clipped(fact, value, fact.max());
      case AT_MOST -> clipped(fact, fact.min(), value);
      case NOT_EQUAL ->
          Stream.concat(
                  clipped(fact, fact.min(), value - 1).stream(),
                  clipped(fact, value + 1, fact.max()).stream())
              .toList();
    };
  }

  private static List<Bounds> clipped(Fact fact, long low, long high) {
    long from = Math.max(low, fact.min());
    long to = Math.min(high, fact.max());
    return from > to ? List.of() : List.of(new Bounds(fact, (int) from, (int) to));
  }

  public boolean holds(long[] state) {
    int value = fact.read(state);
    return value >= low && value <= high;
  }

  public Bounds intersect(Bounds other) {
    return new Bounds(fact, Math.max(low, other.low), Math.min(high, other.high));
  }

  public boolean isEmpty() {
    return low > high;
  }
}
