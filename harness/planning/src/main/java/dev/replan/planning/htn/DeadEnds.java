package dev.replan.planning.htn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Why the branches of a search failed. Most searches find a plan, so the words come last. */
final class DeadEnds {
  private static final int SHOWN = 6;

  private final List<Supplier<String>> first = new ArrayList<>();
  private long count;
  private final List<String> limits = new ArrayList<>();

  void clear() {
    first.clear();
    count = 0;
    limits.clear();
  }

  void add(Supplier<String> reason) {
    if (count++ < SHOWN) {
      first.add(reason);
    }
  }

  /** Notes a branch that met a limit, which does not show that it fails. */
  void addLimit(String where) {
    if (limits.size() < SHOWN && !limits.contains(where)) {
      limits.add(where);
    }
  }

  List<String> limits() {
    return List.copyOf(limits);
  }

  String describe() {
    String reasons = first.stream().map(Supplier::get).distinct().collect(Collectors.joining("; "));
    return count > SHOWN ? reasons + "; and " + (count - SHOWN) + " more dead ends" : reasons;
  }
}
