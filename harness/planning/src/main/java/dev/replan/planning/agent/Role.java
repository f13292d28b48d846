package dev.replan.planning.agent;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.PerTarget;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A kind of target that comes and goes at run time, such as a tree or an enemy. The domain has a
 * few {@link Slot}s for it, and each agent's {@link Tracker} fills them with the game's objects.
 *
 * @param <T> the game's type for the targets
 */
public final class Role<T> {
  private final TaskBuilder domain;
  private final String name;
  private final List<Slot<T>> slots;
  private final List<PerTarget<Slot<T>, ? extends Fact>> properties = new ArrayList<>();

  private Role(TaskBuilder domain, String name, List<Slot<T>> slots) {
    this.domain = domain;
    this.name = name;
    this.slots = slots;
  }

  /** Declares a role with as many slots as one plan may weigh or use targets of this kind. */
  public static <T> Role<T> of(TaskBuilder domain, String name, int slots) {
    if (slots < 1) {
      throw new IllegalArgumentException("the role " + name + " needs at least 1 slot");
    }
    List<Slot<T>> declared = new ArrayList<>();
    for (int i = 1; i <= slots; i++) {
      declared.add(new Slot<>(name + " " + i, domain.bool("knows " + name + " " + i)));
    }
    return new Role<>(domain, name, List.copyOf(declared));
  }

  public List<Slot<T>> slots() {
    return slots;
  }

  /** Declares a fact about each slot's target. It returns to its start value for a new target. */
  public PerTarget<Slot<T>, BoolFact> bools(String property) {
    return declare(domain.bools(property, slots));
  }

  /** Declares a counter about each slot's target; see {@link #bools}. */
  public PerTarget<Slot<T>, IntFact> counters(String property, int min, int max) {
    return declare(domain.counters(property, slots, min, max));
  }

  /** Declares an action for each slot, which needs that slot to be filled. */
  public PerTarget<Slot<T>, ActionBuilder> actions(
      String verb, BiConsumer<ActionBuilder, Slot<T>> description) {
    return domain.actions(
        verb, slots, (action, slot) -> description.accept(action.requires(slot.isFilled()), slot));
  }

  /** Returns the condition that some slot is filled. */
  public Condition any() {
    return Condition.any(slots.stream().map(Slot::isFilled).toList());
  }

  /** Returns the condition that every slot is empty, as when no enemy is left. */
  public Condition none() {
    return any().negate();
  }

  List<Fact> propertiesOf(Slot<T> slot) {
    return properties.stream().<Fact>map(property -> property.of(slot)).toList();
  }

  List<Fact> facts() {
    return slots.stream()
        .flatMap(slot -> Stream.concat(Stream.of(slot.filled()), propertiesOf(slot).stream()))
        .toList();
  }

  private <F extends Fact> PerTarget<Slot<T>, F> declare(PerTarget<Slot<T>, F> property) {
    properties.add(property);
    return property;
  }

  @Override
  public String toString() {
    return name;
  }
}
