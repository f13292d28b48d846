package dev.replan.planning.agent;

import dev.replan.planning.Action;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps failed actions out of plans for a while, since the same beliefs would give the same plan
 * again. Once the blackboard shows why an action cannot work, planning takes care of it alone.
 */
final class Setbacks {
  private record Setback(Action action, long until) {}

  private final List<Setback> recent = new ArrayList<>();
  private final Blackboard memory;
  private final int ticks;

  Setbacks(Blackboard memory, int ticks) {
    this.memory = memory;
    this.ticks = ticks;
  }

  void add(Action failed) {
    recent.add(new Setback(failed, memory.tick() + ticks));
  }

  /** Lets actions in again, and returns whether there were any. */
  boolean expire(Bindings<?> bindings, Mishaps mishaps) {
    int before = recent.size();
    for (int i = before - 1; i >= 0; i--) {
      Action action = recent.get(i).action();
      try {
        if (memory.tick() >= recent.get(i).until()
            || bindings.hasNewTarget(action, recent.get(i).until() - ticks)
            || !action.isApplicable(memory.state())) {
          recent.remove(i);
        }
      } catch (Throwable thrown) {
        mishaps.add(thrown);
      }
    }
    return recent.size() < before;
  }

  boolean avoids(Action action) {
    for (int i = 0; i < recent.size(); i++) {
      if (recent.get(i).action() == action) {
        return true;
      }
    }
    return false;
  }

  List<Action> avoided() {
    return recent.isEmpty() ? List.of() : recent.stream().map(Setback::action).toList();
  }

  void transfer(Archive archive) {
    List<Action> actions = archive.actions(avoided());
    List<Long> ends =
        archive.list(recent.stream().map(Setback::until).toList(), 0L, archive::number);
    recent.clear();
    for (int i = 0; i < actions.size(); i++) {
      recent.add(new Setback(actions.get(i), ends.get(i)));
    }
  }
}
