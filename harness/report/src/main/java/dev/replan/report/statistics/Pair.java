package dev.replan.report.statistics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two groups that are compared. A difference is the first minus the second. */
public record Pair(String first, String second) {
  /** Returns all pairs in R's order: b-a, c-a, c-b. */
  static List<Pair> among(List<String> groups) {
    List<Pair> pairs = new ArrayList<>();
    for (int j = 0; j < groups.size(); j++) {
      for (int i = j + 1; i < groups.size(); i++) {
        pairs.add(new Pair(groups.get(i), groups.get(j)));
      }
    }
    return pairs;
  }

  /** The record's own hash is the same for many pairs of numbered names, such as a sweep has. */
  @Override
  public int hashCode() {
    return first.hashCode() * 1_000_003 + second.hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pair pair && first.equals(pair.first) && second.equals(pair.second);
  }

  public Pair reversed() {
    return new Pair(second, first);
  }

  /** Returns the name that R gives the comparison. */
  public String label() {
    return first + "-" + second;
  }
}
