package dev.replan.planning.agent;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;

/**
 * A place for one target of a {@link Role}, named like {@code tree 1}. Plans speak of slots, and
 * {@link Blackboard#get(Slot)} says which object fills one.
 *
 * @param <T> the game's type for the targets
 */
@SuppressWarnings("UnusedTypeParameter") // It types the blackboard's answer.
public final class Slot<T> {
  private final String name;
  private final BoolFact filled;

  Slot(String name, BoolFact filled) {
    this.name = name;
    this.filled = filled;
  }

  public Condition isFilled() {
    return filled.isTrue();
  }

  /** Returns the effect of an action after which the target is gone: felled, eaten or killed. */
  public Effect usedUp() {
    return filled.set(false);
  }

  /**
   * Returns the fact that a target is here, for {@link BrainBuilder#replanOn} or for a simulated
   * world that has no tracker to write it.
   */
  public BoolFact filled() {
    return filled;
  }

  @Override
  public String toString() {
    return name;
  }
}
