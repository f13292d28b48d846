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
  private boolean cutOff;

  void clear() {
    first.clear();
    count = 0;
    cutOff = false;
  }

  void add(Supplier<String> reason) {
    if (count++ < SHOWN) {
      first.add(reason);
    }
  }

  /** Notes a branch that ended at a limit, so that running out of branches proves nothing. */
  void addCutOff() {
    cutOff = true;
  }

  boolean hasCutOff() {
    return cutOff;
  }

  String describe() {
    String reasons = first.stream().map(Supplier::get).distinct().collect(Collectors.joining("; "));
    return count > SHOWN ? reasons + "; and " + (count - SHOWN) + " more dead ends" : reasons;
  }
}
