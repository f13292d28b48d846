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
  private final Policy policy;
  private final Blackboard memory;
  private final int ticks;

  Setbacks(Policy policy, Blackboard memory, int ticks) {
    this.policy = policy;
    this.memory = memory;
    this.ticks = ticks;
  }

  void add(Action failed) {
    recent.add(new Setback(failed, memory.tick() + ticks));
    policy.avoid(failed, true);
  }

  void expire() {
    for (int i = recent.size() - 1; i >= 0; i--) {
      Action action = recent.get(i).action();
      if (memory.tick() >= recent.get(i).until() || !action.isApplicable(memory.state())) {
        recent.remove(i);
        policy.avoid(action, false);
      }
    }
  }
}
