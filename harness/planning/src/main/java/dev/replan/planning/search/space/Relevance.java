package dev.replan.planning.search.space;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.Update;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/**
 * The actions that can help towards a task's goal, and the facts that matter to them. Taking any
 * other action out of a plan leaves a plan that costs no more, from whichever state it starts.
 */
public final class Relevance {
  private final Task task;
  private final Writers writers;
  private final BitSet actions = new BitSet();
  private final BitSet facts = new BitSet();
  private final BitSet opaque = new BitSet();
  private final Set<Condition> seen = new HashSet<>();
  private final Queue<Runnable> work = new ArrayDeque<>();

  public Relevance(Task task) {
    this.task = task;
    this.writers = new Writers(task);
    need(task.goal());
    // Whatever changes a quantity is taken to matter.
    for (Action action : task.isNumeric() ? task.actions() : List.<Action>of()) {
      for (Update update : action.updates()) {
        use(action);
        needBothWays(update.condition());
      }
    }
    while (!work.isEmpty()) {
      work.remove().run();
    }
  }

  public List<Action> actions() {
    return actions.stream().mapToObj(task.actions()::get).toList();
  }

  public List<Fact> facts() {
    return facts.stream().mapToObj(task.facts()::get).toList();
  }

  /** Returns the effects of an action on the facts that matter. */
  public List<Effect> effects(Action action) {
    return action.effects().stream().filter(effect -> facts.get(effect.fact().index())).toList();
  }

  public Writers writers() {
    return writers;
  }

  public static boolean isDerived(Fact fact) {
    return fact instanceof BoolFact flag && flag.isDerived();
  }

  public static boolean isCounter(Fact fact) {
    return fact instanceof IntFact;
  }

  private void need(Condition condition) {
    condition.forEachLeaf(
        leaf -> {
          if (seen.add(leaf)) {
            work.add(() -> needLeaf(leaf));
          }
        });
  }

  private void needLeaf(Condition leaf) {
    if (leaf instanceof Comparison test) {
      follow(test.fact());
      writers.effectsOn(test.fact()).stream()
          .filter(write -> ConditionAnalysis.helps(write.effect(), test))
          .forEach(write -> use(write.action()));
    } else if (leaf instanceof Condition.Procedural code) {
      needEveryValue(code.mayReadAnyFact() ? task.facts() : code.reads());
    }
  }

  /** Code may favour any value of what it reads, so every change to these facts may help. */
  private void needEveryValue(List<Fact> read) {
    for (Fact fact : read) {
      if (!opaque.get(fact.index())) {
        opaque.set(fact.index());
        follow(fact);
        writers.effectsOn(fact).forEach(write -> use(write.action()));
      }
    }
  }

  /** Whatever decides if a fact changes matters too, in both directions. */
  private void follow(Fact fact) {
    if (facts.get(fact.index())) {
      return;
    }
    facts.set(fact.index());
    writers.effectsOn(fact).forEach(write -> needBothWays(write.effect().condition()));
    writers.rulesFor(fact).forEach(this::needBothWays);
  }

  private void needBothWays(Condition condition) {
    need(condition);
    need(condition.negate());
  }

  private void use(Action action) {
    if (actions.get(action.index())) {
      return;
    }
    actions.set(action.index());
    need(action.precondition());
    if (!action.hasFixedCost()) {
      List<Fact> read = action.costReads();
      work.add(() -> needEveryValue(read.isEmpty() ? task.facts() : read));
    }
  }
}
