package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What all agents share for a role.
 *
 * @param users for each slot, the numbers of the actions that need it filled
 * @param properties for each slot, the facts about its target
 */
record TrackedRole<B, T>(Tracker<B, T> tracker, List<BitSet> users, List<List<Fact>> properties) {
  static <B, T> TrackedRole<B, T> of(Task task, Tracker<B, T> tracker) {
    List<BitSet> users = new ArrayList<>();
    for (Slot<T> slot : tracker.role().slots()) {
      BitSet using = new BitSet();
      for (Action action : task.actions()) {
        using.set(action.index(), action.precondition().conjuncts().contains(slot.isFilled()));
      }
      users.add(using);
    }
    Role<T> role = tracker.role();
    return new TrackedRole<>(
        tracker, users, role.slots().stream().map(role::propertiesOf).toList());
  }
}
