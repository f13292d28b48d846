package dev.replan.planning.htn;

import dev.replan.planning.ActionRef;
import dev.replan.planning.Condition;
import java.util.List;
import java.util.stream.Stream;

/**
 * One way to do a compound task: conditions, and subtasks in order. {@link Htn#method} makes one.
 * It is immutable, so each call returns a new method.
 */
public final class Method {
  private final String name;
  private final Condition entry;
  private final Condition lasting;
  private final List<Subtask> subtasks;

  Method(String name, Condition entry, Condition lasting, List<Subtask> subtasks) {
    this.name = name;
    this.entry = entry;
    this.lasting = lasting;
    this.subtasks = subtasks;
  }

  /**
   * Adds conditions for choosing this method. An agent also leaves the method when one of them
   * turns false, unless the plan itself was to make it so.
   */
  public Method when(Condition... conditions) {
    Condition added = Condition.all(conditions);
    return new Method(name, entry.and(added), lasting.and(added), subtasks);
  }

  /** Adds conditions for choosing this method that no longer matter once it is chosen. */
  public Method startIf(Condition... conditions) {
    return new Method(name, entry.and(Condition.all(conditions)), lasting, subtasks);
  }

  /** Appends primitive tasks. */
  public Method then(ActionRef... actions) {
    return append(Stream.of(actions).map(Subtask.Primitive::new));
  }

  /** Appends a compound task. */
  public Method then(Compound compound) {
    return append(Stream.of(new Subtask.Nested(compound)));
  }

  /**
   * Appends a compound task that is declared elsewhere in the network, such as an enclosing one.
   */
  public Method call(String compound) {
    return append(Stream.of(new Subtask.Call(compound)));
  }

  /** Appends a task with a parameter by its name, such as the enclosing one. */
  public Method call(String compound, Object argument) {
    return call(Parameterised.nameOf(compound, argument));
  }

  /** Appends a GOAP goal, which stands for its cheapest plan from that point. */
  public Method achieve(Condition... goal) {
    return append(Stream.of(new Subtask.Achieve(Condition.all(goal))));
  }

  private Method append(Stream<Subtask> more) {
    return new Method(name, entry, lasting, Stream.concat(subtasks.stream(), more).toList());
  }

  /** Returns the conditions for choosing this method. */
  public Condition entry() {
    return entry;
  }

  Condition lasting() {
    return lasting;
  }

  List<Subtask> subtasks() {
    return subtasks;
  }

  @Override
  public String toString() {
    return name;
  }
}
