package dev.replan.planning.agent;

import dev.replan.planning.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The targets of one agent, over all roles. */
final class Bindings<B> {
  private final List<RoleSlots<B, ?>> roles = new ArrayList<>(0);
  private final Blackboard memory;
  private final Mishaps mishaps;
  private Runnable beforeLoss = () -> {};
  private @Nullable String loss;

  Bindings(List<TrackedRole<B, ?>> shared, B body, Blackboard memory, Mishaps mishaps) {
    this.memory = memory;
    this.mishaps = mishaps;
    for (TrackedRole<B, ?> role : shared) {
      roles.add(new RoleSlots<>(role, body, memory, this));
    }
  }

  /** Sets what to do before a target of the plan leaves its slot, while behaviours still see it. */
  void beforeLoss(Runnable reaction) {
    beforeLoss = reaction;
  }

  void update() {
    for (int i = 0; i < roles.size(); i++) {
      if (Perception.isDue(roles.get(i).period(), memory)) {
        update(roles.get(i));
      }
    }
  }

  /**
   * Replaces the targets that others have claimed meanwhile, and returns whether there were any.
   */
  boolean dropTaken() {
    boolean any = false;
    for (int i = 0; i < roles.size(); i++) {
      if (roles.get(i).hasTaken()) {
        update(roles.get(i));
        any = true;
      }
    }
    return any;
  }

  private void update(RoleSlots<B, ?> role) {
    try {
      role.update();
    } catch (Throwable thrown) {
      mishaps.add(thrown);
    }
  }

  /** Holds on to the targets of the steps from {@code first} on, and lets go of all others. */
  void hold(List<Action> steps, int first) {
    loss = null;
    for (int i = 0; i < roles.size(); i++) {
      String denied = roles.get(i).hold(steps, first);
      loss = loss == null ? denied : loss;
    }
  }

  void lose(String reason) {
    loss = reason;
    beforeLoss.run();
  }

  /** Says which target the plan has lost, or returns null. */
  @Nullable String loss() {
    return loss;
  }

  /** Returns whether one of an action's slots has got another target after a tick. */
  boolean hasNewTarget(Action action, long tick) {
    for (int i = 0; i < roles.size(); i++) {
      if (roles.get(i).hasNewTarget(action, tick)) {
        return true;
      }
    }
    return false;
  }

  /** Returns an action's targets in brackets after a space, or nothing if it has none. */
  String describe(Action action) {
    String targets =
        roles.stream().flatMap(role -> role.targetsOf(action)).collect(Collectors.joining(", "));
    return targets.isEmpty() ? "" : " (" + targets + ")";
  }

  void transfer(Archive archive, List<Action> rest) {
    roles.forEach(role -> role.transfer(archive));
    String lost = archive.text(loss == null ? "" : loss);
    if (archive.isLoading()) {
      loss = lost.isEmpty() ? null : lost;
      if (loss == null) {
        hold(rest, 0);
      }
    }
  }
}
