package dev.replan.planning.search.space;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** How conditions relate to facts and effects. */
public final class ConditionAnalysis {
  private ConditionAnalysis() {}

  /** Returns the facts that a condition is known to read, in order of appearance. */
  public static Set<Fact> facts(Condition condition) {
    Set<Fact> facts = new LinkedHashSet<>();
    condition.forEachLeaf(
        leaf -> {
          if (leaf instanceof Comparison test) {
            facts.add(test.fact());
          } else if (leaf instanceof Condition.Procedural code) {
            facts.addAll(code.reads());
          }
        });
    return facts;
  }

  /** Returns the comparisons and procedural conditions inside a condition. */
  public static List<Condition> leaves(Condition condition) {
    List<Condition> leaves = new ArrayList<>();
    condition.forEachLeaf(leaves::add);
    return leaves;
  }

  /** Returns the preconditions and effect conditions of actions, after some other conditions. */
  public static List<Condition> of(List<Action> actions, List<Condition> others) {
    List<Condition> conditions = new ArrayList<>(others);
    for (Action action : actions) {
      conditions.add(action.precondition());
      action.effects().forEach(effect -> conditions.add(effect.condition()));
    }
    return conditions;
  }

  public static boolean runsCode(Condition condition) {
    return leaves(condition).stream().anyMatch(leaf -> leaf instanceof Condition.Procedural);
  }

  public static boolean mayReadAnyFact(Condition condition) {
    return leaves(condition).stream()
        .anyMatch(leaf -> leaf instanceof Condition.Procedural code && code.mayReadAnyFact());
  }

  /** Refuses a condition that reads a fact of another task. */
  public static void checkOwner(Task task, Condition condition, String user) {
    facts(condition).forEach(fact -> checkOwner(task, fact, user));
  }

  /** Refuses a fact of another task. */
  public static void checkOwner(Task task, Fact fact, String user) {
    if (!task.contains(fact)) {
      throw new IllegalArgumentException(user + " uses " + fact + ", a fact of another task");
    }
  }

  /** Returns the first conjunct of a false condition that is to blame. */
  public static Condition unmet(Condition whole, StateView state) {
    return whole.conjuncts().stream().filter(part -> !part.holds(state)).findFirst().orElse(whole);
  }

  /** Returns whether an effect on the tested fact can bring it nearer to passing the test. */
  public static boolean helps(Effect effect, Comparison test) {
    Fact fact = test.fact();
    boolean assigns = effect.kind() == Effect.Kind.SET;
    return switch (test.relation()) {
      case AT_LEAST -> effect.value() > (assigns ? fact.min() : 0);
      case AT_MOST -> effect.value() < (assigns ? fact.max() : 0);
      case EQUAL, NOT_EQUAL -> Relevance.isCounter(fact) || test.accepts(effect.value());
    };
  }
}
