package dev.replan.adapters.protocol;

import dev.replan.pddl.write.NumericText;
import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A task's facts, goal and actions as lower-case PDDL, such as {@code (on a b)}. */
public final class TaskText {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s();]+");

  /** How the grounder names the fact that says whether a part of the goal counts at present. */
  private static final String WANTED = "wanted (";

  /** A part of the goal, which counts only while {@code wanted} holds. */
  private record GoalPart(Condition wanted, String text) {}

  private final List<String> factNames = new ArrayList<>();
  private final List<Fact> shown = new ArrayList<>();
  private final List<String> actionNames = new ArrayList<>();
  private final Map<String, Action> actions = new HashMap<>();
  private final Task task;
  private final NumericText numbers = new NumericText(quantity -> bracketed(quantity.name()));
  private final List<GoalPart> goal = new ArrayList<>();

  /** The named tests in the goal, which are shown as atoms so that an agent sees them met. */
  private final Map<Condition, String> tests = new LinkedHashMap<>();

  public TaskText(Task task) {
    this.task = task;
    Set<String> taken = new HashSet<>();
    for (Fact fact : task.facts()) {
      factNames.add(claim(fact.name(), taken));
      if (!fact.name().startsWith(WANTED)) {
        shown.add(fact);
      }
    }
    task.goal()
        .forEachLeaf(
            leaf -> {
              if (leaf instanceof Condition.Procedural test) {
                tests.computeIfAbsent(test, any -> claim(test.name(), taken));
              }
            });
    task.goal().conjuncts().forEach(this::addToGoal);
    taken.clear();
    for (Action action : task.actions()) {
      actionNames.add(claim(action.name(), taken));
      actions.put(name(action), action);
    }
  }

  public String name(Action action) {
    return actionNames.get(action.index());
  }

  /** Returns a fact without its value, such as {@code (coins)}. */
  public String name(Fact fact) {
    return factNames.get(fact.index());
  }

  /** Finds an action, in any letter case and with or without its brackets. */
  public Optional<Action> action(String name) {
    return Optional.ofNullable(actions.get(name))
        .or(() -> Optional.ofNullable(actions.get(bracketed(name))));
  }

  /** Returns the facts that are the domain's own. */
  public List<Fact> facts() {
    return shown;
  }

  /** Returns the real-valued functions that change, such as {@code (fuel plane1)}. */
  public List<String> quantities() {
    return task.quantities().stream().map(numbers.names()).toList();
  }

  /** Returns the names of all that a state gives a value. */
  public Set<String> variables() {
    return Stream.concat(shown.stream().map(this::name), quantities().stream())
        .collect(Collectors.toSet());
  }

  /**
   * Returns what holds in a state: each true atom, and each value of a counter, choice or quantity.
   */
  public List<String> atoms(StateView state) {
    List<String> atoms = new ArrayList<>();
    for (Fact fact : shown) {
      int value = state.value(fact);
      if (value != 0 || !(fact instanceof BoolFact)) {
        atoms.add(atom(fact, value));
      }
    }
    atoms.addAll(numbers.values(task, state));
    tests.forEach(
        (test, name) -> {
          if (test.holds(state)) {
            atoms.add(name);
          }
        });
    return atoms;
  }

  /** Says that a fact has a value, which for a boolean fact must be true. */
  public String atom(Fact fact, int value) {
    return fact instanceof BoolFact ? name(fact) : compared("=", fact, value);
  }

  /** Returns the conditions that make up the goal in a state. */
  public List<String> goal(StateView state) {
    return goal.stream().filter(part -> part.wanted().holds(state)).map(GoalPart::text).toList();
  }

  /** Returns all that {@link #goal} can hold. */
  List<String> goalParts() {
    return goal.stream().map(GoalPart::text).toList();
  }

  Collection<String> testNames() {
    return tests.values();
  }

  private void addToGoal(Condition part) {
    List<Condition> options = part instanceof Condition.Any any ? any.parts() : List.of(part);
    Condition wanted =
        Condition.all(
            options.stream().filter(TaskText::isUnwanted).map(Condition::negate).toList());
    Condition rest = Condition.any(options.stream().filter(each -> !isUnwanted(each)).toList());
    rest.conjuncts().forEach(each -> goal.add(new GoalPart(wanted, text(each))));
  }

  private static boolean isUnwanted(Condition condition) {
    return condition instanceof Comparison test && test.fact().name().startsWith(WANTED);
  }

  private String text(Condition condition) {
    if (condition instanceof Condition.All all) {
      return joined("(and", all.parts());
    }
    if (condition instanceof Condition.Any any) {
      return joined("(or", any.parts());
    }
    if (condition instanceof NumericCondition numeric) {
      return numbers.of(numeric);
    }
    if (!(condition instanceof Comparison test)) {
      return String.valueOf(tests.get(condition));
    }
    Fact fact = test.fact();
    if (fact instanceof BoolFact) {
      return test.value() == 1 ? name(fact) : "(not " + name(fact) + ")";
    }
    return switch (test.relation()) {
      case EQUAL -> compared("=", fact, test.value());
      case NOT_EQUAL -> "(not " + compared("=", fact, test.value()) + ")";
      case AT_LEAST -> compared(">=", fact, test.value());
      case AT_MOST -> compared("<=", fact, test.value());
    };
  }

  private String joined(String opening, List<Condition> parts) {
    return parts.stream()
        .map(part -> " " + text(part))
        .collect(Collectors.joining("", opening, ")"));
  }

  private String compared(String sign, Fact fact, int value) {
    return "(" + sign + " " + name(fact) + " " + fact.label(value).toLowerCase(Locale.ROOT) + ")";
  }

  /** Names in a game's own domain may differ in letter case alone. */
  private static String claim(String name, Set<String> taken) {
    String text = bracketed(name);
    for (int copy = 2; !taken.add(text); copy++) {
      text = bracketed(name + " " + copy);
    }
    return text;
  }

  private static String bracketed(String name) {
    return "(" + BETWEEN_WORDS.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT) + ")";
  }
}
