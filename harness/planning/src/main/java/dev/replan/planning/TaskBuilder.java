package dev.replan.planning;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Declares the facts, actions, start and goal of a {@link Task}. */
public final class TaskBuilder {
  private final String name;
  private final boolean strict;
  private final Layout layout = new Layout();
  private final List<Fact> facts = new ArrayList<>();
  private final List<ActionBuilder> actions = new ArrayList<>();
  private final List<Rule> rules = new ArrayList<>();
  private final List<Effect> start = new ArrayList<>();
  private final Set<String> factNames = new HashSet<>();
  private final Set<String> actionNames = new HashSet<>();
  private final Map<Quantity, Double> quantities = new LinkedHashMap<>();
  private final Set<String> quantityNames = new HashSet<>();
  private Optional<String> gain = Optional.empty();
  private Condition goal = Condition.always();

  TaskBuilder(String name, boolean strict) {
    this.name = name;
    this.strict = strict;
  }

  /** Declares a boolean fact, false at the start. */
  public BoolFact bool(String name) {
    return declare(new BoolFact(fresh(factNames, "fact", name), false, layout));
  }

  /** Declares a fact over an enum, its first constant at the start. */
  public <E extends Enum<E>> EnumFact<E> choice(String name, Class<E> type) {
    List<E> values = List.of(type.getEnumConstants());
    if (values.isEmpty()) {
      throw new IllegalArgumentException(name + " needs an enum with at least one constant");
    }
    return declare(new EnumFact<>(fresh(factNames, "fact", name), values, layout));
  }

  /** Declares a counter with inclusive bounds, {@code min} at the start. */
  public IntFact counter(String name, int min, int max) {
    if (min > max) {
      throw new IllegalArgumentException(name + " cannot range from " + min + " to " + max);
    }
    return declare(new IntFact(fresh(factNames, "fact", name), min, max, layout));
  }

  /** Declares a real-valued variable with its value at the start, which is NaN for none. */
  public Quantity quantity(String name, double start) {
    Quantity quantity =
        new Quantity(fresh(quantityNames, "quantity", name), quantities.size(), layout);
    quantities.put(quantity, start);
    return quantity;
  }

  /** Sets {@link Task#gain()}. */
  public TaskBuilder gain(String action) {
    gain = Optional.of(action);
    return this;
  }

  /** Declares a boolean fact that {@link #rule}s compute from the other facts. */
  public BoolFact derived(String name) {
    return declare(new BoolFact(fresh(factNames, "fact", name), true, layout));
  }

  /** Makes a derived fact true wherever {@code body} holds. */
  public TaskBuilder rule(BoolFact head, Condition body) {
    rules.add(new Rule(head, body));
    return this;
  }

  /** Declares an action. Actions are numbered in the order of these calls. */
  public ActionBuilder action(String name) {
    ActionBuilder action = new ActionBuilder(fresh(actionNames, "action", name));
    actions.add(action);
    return action;
  }

  /** Declares an action for each target, named like {@code attack orc}. */
  public <T> PerTarget<T, ActionBuilder> actions(
      String verb, Collection<T> targets, BiConsumer<ActionBuilder, T> description) {
    return PerTarget.declare(
        targets,
        target -> {
          ActionBuilder action = action(verb + " " + target);
          description.accept(action, target);
          return action;
        });
  }

  /** Declares a boolean fact for each target, named like {@code dead orc}. */
  public <T> PerTarget<T, BoolFact> bools(String name, Collection<T> targets) {
    return PerTarget.declare(targets, target -> bool(name + " " + target));
  }

  /** Declares a counter for each target, named like {@code distance orc}. */
  public <T> PerTarget<T, IntFact> counters(String name, Collection<T> targets, int min, int max) {
    return PerTarget.declare(targets, target -> counter(name + " " + target, min, max));
  }

  /** Gives facts their values at the start, as in {@code initially(coins.set(3))}. */
  public TaskBuilder initially(Effect... values) {
    for (Effect value : values) {
      if (value.kind() != Effect.Kind.SET || value.isConditional()) {
        throw new IllegalArgumentException("a start value must be a plain assignment: " + value);
      }
      start.add(value);
    }
    return this;
  }

  /** Sets the goal to the conjunction of the conditions. */
  public TaskBuilder goal(Condition... conditions) {
    goal = Condition.all(conditions);
    return this;
  }

  /**
   * Checks the description and returns the task.
   *
   * @throws IllegalArgumentException if it uses another task's fact, or its rules are circular
   *     through a negation, or it fails a check of {@link Task#domain}
   */
  public Task build() {
    Ownership ownership = new Ownership(facts);
    List<Action> built = new ArrayList<>(actions.size());
    for (ActionBuilder builder : actions) {
      Action action = builder.build(built.size());
      ownership.check(action);
      if (strict) {
        Contradictions.refuse(action);
      }
      built.add(action);
    }
    if (strict && goal.isContradictory()) {
      throw new IllegalArgumentException("the goal can never hold: " + goal);
    }
    rules.forEach(ownership::check);
    MutableState initial = new MutableState(new long[layout.words()]);
    for (Effect value : start) {
      ownership.check(value.fact(), "the start");
      initial.setValue(value.fact(), value.value());
    }
    quantities.forEach(initial::set);
    return new Task(
        name,
        List.copyOf(facts),
        new Task.NumericPart(List.copyOf(quantities.keySet()), gain),
        List.copyOf(built),
        Strata.of(rules, facts.size()),
        initial,
        goal);
  }

  private <F extends Fact> F declare(F fact) {
    facts.add(fact);
    return fact;
  }

  private static String fresh(Set<String> taken, String kind, String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("every " + kind + " needs a name");
    }
    if (!taken.add(name)) {
      throw new IllegalArgumentException("the " + kind + " " + name + " is declared twice");
    }
    return name;
  }
}
