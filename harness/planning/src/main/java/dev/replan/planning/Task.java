package dev.replan.planning;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A ground planning task: facts, actions, a start and a goal. It is immutable, so threads share it.
 *
 * <p>The world may change any fact between two planner calls, even one that no action changes.
 */
public final class Task {
  private final String name;
  private final List<Fact> facts;
  private final NumericPart numbers;
  private final List<Action> actions;
  private final List<List<Rule>> strata;
  private final List<BoolFact> derived;
  private final State initial;
  private final Condition goal;

  /** What a task has beyond bounded facts. */
  record NumericPart(List<Quantity> quantities, Optional<String> gain) {}

  Task(
      String name,
      List<Fact> facts,
      NumericPart numbers,
      List<Action> actions,
      List<List<Rule>> strata,
      MutableState initial,
      Condition goal) {
    new Ownership(facts).check(goal, "the goal");
    this.name = name;
    this.facts = facts;
    this.numbers = numbers;
    this.actions = actions;
    this.strata = strata;
    this.derived =
        facts.stream()
            .filter(fact -> fact instanceof BoolFact flag && flag.isDerived())
            .map(BoolFact.class::cast)
            .toList();
    this.goal = goal;
    derive(initial);
    this.initial = initial.snapshot();
  }

  public static TaskBuilder builder(String name) {
    return new TaskBuilder(name, false);
  }

  /**
   * Returns a builder for a domain written by hand. Unlike {@link #builder}, which accepts whatever
   * a program generates, it refuses an action that can never apply or that contradicts itself.
   */
  public static TaskBuilder domain(String name) {
    return new TaskBuilder(name, true);
  }

  public String name() {
    return name;
  }

  public List<Fact> facts() {
    return facts;
  }

  /** Returns its real-valued variables, which are not among its facts. */
  public List<Quantity> quantities() {
    return numbers.quantities();
  }

  public boolean isNumeric() {
    return !quantities().isEmpty();
  }

  /**
   * Names an action that may improve the metric which the costs stand for. No cost is negative, so
   * in such a task the cheapest plan need not be the best.
   */
  public Optional<String> gain() {
    return numbers.gain();
  }

  public List<Action> actions() {
    return actions;
  }

  /** Returns the rules in groups, each of which runs to a fixed point before the next. */
  public List<List<Rule>> strata() {
    return strata;
  }

  public State initial() {
    return initial;
  }

  public Condition goal() {
    return goal;
  }

  /** Returns a task with the same facts and actions and another goal. */
  public Task withGoal(Condition other) {
    return new Task(name, facts, numbers, actions, strata, initial.mutableCopy(), other);
  }

  /** Returns a task with the same facts and actions and another start. */
  public Task withInitial(StateView other) {
    return new Task(name, facts, numbers, actions, strata, other.mutableCopy(), goal);
  }

  /**
   * Returns a task with the same facts, start and goal, whose actions are copies of the given ones
   * in their order.
   */
  public Task withActions(List<Action> others) {
    Ownership ownership = new Ownership(facts);
    others.forEach(ownership::check);
    List<Action> copies =
        IntStream.range(0, others.size()).mapToObj(i -> others.get(i).at(i)).toList();
    return new Task(name, facts, numbers, copies, strata, initial.mutableCopy(), goal);
  }

  /** Returns whether an action is one of this task's. */
  public boolean contains(Action action) {
    return action.index() < actions.size() && actions.get(action.index()) == action;
  }

  /** Returns whether a fact is one of this task's. */
  public boolean contains(Fact fact) {
    return fact.index() < facts.size() && facts.get(fact.index()) == fact;
  }

  /** Returns the action that a declaration stands for. */
  public Action action(ActionRef declared) {
    return action(declared.name());
  }

  /**
   * Returns the action of that name, in time linear in the number of actions.
   *
   * @throws IllegalArgumentException if there is none
   */
  public Action action(String wanted) {
    return actions.stream()
        .filter(action -> action.name().equals(wanted))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(name + " has no action " + wanted));
  }

  /** Returns the state after an action, without testing its precondition. */
  public State apply(Action action, StateView before) {
    MutableState after = before.mutableCopy();
    apply(action, before, after);
    return new State(after.words);
  }

  /**
   * Writes the state after an action into {@code after}, without testing its precondition and
   * without allocating. The two states must be different objects.
   */
  public void apply(Action action, StateView before, MutableState after) {
    if (before == after) {
      throw new IllegalArgumentException("effects read the old state, so it cannot be the target");
    }
    after.load(before);
    List<Effect> effects = action.effects();
    for (int i = 0; i < effects.size(); i++) {
      Effect effect = effects.get(i);
      if (effect.condition().holds(before)) {
        Fact fact = effect.fact();
        fact.write(after.words, effect.result(fact.read(after.words)));
      }
    }
    List<Update> updates = action.updates();
    for (int i = 0; i < updates.size(); i++) {
      updates.get(i).apply(before, after);
    }
    derive(after);
  }

  /** Computes every derived fact afresh from the others. */
  public void derive(MutableState state) {
    for (int i = 0; i < derived.size(); i++) {
      state.set(derived.get(i), false);
    }
    for (int i = 0; i < strata.size(); i++) {
      saturate(strata.get(i), state);
    }
  }

  private static void saturate(List<Rule> rules, MutableState state) {
    boolean grew = true;
    while (grew) {
      grew = false;
      for (int i = 0; i < rules.size(); i++) {
        Rule rule = rules.get(i);
        if (!state.get(rule.head()) && rule.body().holds(state)) {
          state.set(rule.head(), true);
          grew = true;
        }
      }
    }
  }

  /** Lists the true boolean facts of a state and the value of every other kind. */
  public String describe(StateView state) {
    Stream<String> values =
        facts.stream()
            .filter(fact -> !(fact instanceof BoolFact flag) || state.get(flag))
            .map(fact -> fact instanceof BoolFact ? "" + fact : fact + " = " + label(fact, state));
    return Stream.concat(
            values,
            quantities().stream().map(each -> each + " = " + Decimals.text(state.get(each))))
        .collect(Collectors.joining(", "));
  }

  private static String label(Fact fact, StateView state) {
    return fact.label(state.value(fact));
  }

  @Override
  public String toString() {
    return name;
  }
}
