package dev.replan.pddl.write;

import dev.replan.config.Names;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.write.Atoms.Atom;
import dev.replan.planning.Action;
import dev.replan.planning.Amount;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.LinearSum;
import dev.replan.planning.Plan;
import dev.replan.planning.Rule;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A task as PDDL without parameters, in the plainest dialect that can say it. The domain is written
 * once, so a problem for another start is cheap. It is immutable.
 */
public final class GroundPddl {
  /** Whether action costs are written. FF and other planners from before 2008 cannot read them. */
  public enum Costs {
    KEEP,
    OMIT
  }

  /** The contents of the two files. */
  public record Texts(String domain, String problem) {}

  private static final int LOOKAHEAD_ROUNDS = 2;
  private static final long MAX_COST_SCALE = 1000;
  private static final double MAX_SCALED_COST = 1e6;

  private final String name;
  private final Map<String, Action> actions = new HashMap<>();
  private final Task task;
  private final Atoms atoms;
  private final Functions functions;
  private final Set<String> requirements;
  private final List<Atom> basicAtoms;
  private final String goal;
  private final String domain;

  // Old parsers refuse an empty start, goal or list of actions, and Probe crashes on a start of
  // which nothing can be deleted. Two spare atoms and an action that deletes one fill those gaps.
  private final String spareTrue;
  private final String spareAction;
  private final String paddedDomain;
  private final boolean alwaysPadded;

  private GroundPddl(Task task, Costs costs) {
    ShortNames names = new ShortNames();
    this.task = task;
    atoms = new Atoms(task, names);
    List<Rule> rules = task.strata().stream().flatMap(List::stream).toList();
    Map<Action, List<Change>> changes = changes(task, atoms);
    rules.forEach(rule -> atoms.include(rule.body(), "a rule"));
    atoms.include(task.goal(), "the goal");

    functions = new Functions(task, names);
    DomainWriter writer = new DomainWriter(atoms, functions);
    if (task.isNumeric()) {
      writer.requirements().add(":fluents");
    }
    rules.forEach(writer::rule);
    writeActions(changes, costs == Costs.KEEP ? costScale(task) : 0, names, writer);
    name = new ShortNames().claim(task.name(), "the");
    basicAtoms = atoms.all().stream().filter(atom -> !isDerived(atom.meaning().fact())).toList();
    spareTrue = "(" + names.claim("spare true", "") + ")";
    String spareFalse = "(" + names.claim("spare false", "") + ")";
    boolean always = task.goal().equals(Condition.always());
    boolean never = task.goal().equals(Condition.never());
    goal = always ? spareTrue : never ? spareFalse : writer.conjunction(task.goal());
    alwaysPadded = always || never || actions.isEmpty() || atoms.all().isEmpty();
    requirements = Collections.unmodifiableSet(writer.requirements());

    List<String> predicates = new ArrayList<>(atoms.all().stream().map(Atom::text).toList());
    predicates.addAll(functions.predicates());
    domain = domainText(predicates, writer.body());
    predicates.addAll(List.of(spareTrue, spareFalse));
    spareAction = names.claim("spare action", "");
    String spare =
        DomainWriter.action(
            spareAction, "(and " + spareTrue + ")", "(and (not " + spareTrue + "))");
    paddedDomain = domainText(predicates, writer.body() + spare);
  }

  /**
   * Writes a task's domain. Unless the task is numeric, costs become whole numbers: if some are
   * not, all are multiplied by 10, 100 or 1000, and rounded.
   *
   * @throws NotExpressibleException for a procedural condition or a cost that depends on the state
   *     in a task that is not numeric
   */
  public static GroundPddl of(Task task, Costs costs) {
    return new GroundPddl(task, costs);
  }

  /** Returns what the domain declares under {@code :requirements}, such as {@code :strips}. */
  public Set<String> requirements() {
    return requirements;
  }

  /** Returns the files for a start state. The domain is one of two strings that never change. */
  public Texts from(StateView start) {
    StringBuilder text = new StringBuilder("(define (problem " + name + "-problem)\n");
    text.append("  (:domain ").append(name).append(")\n  (:init");

    for (Atom atom : basicAtoms) {
      if (atom.meaning().holds(start)) {
        text.append("\n    ").append(atom.text());
      }
    }
    functions.start(start).forEach(value -> text.append("\n    ").append(value));
    boolean padded = alwaysPadded || !canLoseAnAtom(start);
    text.append(padded ? "\n    " + spareTrue : "");
    text.append(hasCosts() ? "\n    (= (total-cost) 0)" : "");
    text.append(")\n  (:goal ").append(goal).append(')');
    text.append(hasCosts() ? "\n  (:metric minimize (total-cost))" : "");
    return new Texts(padded ? paddedDomain : domain, text.append(")\n").toString());
  }

  /**
   * Maps a planner's steps back to the task's actions, without testing that they apply. An
   * underscore counts as a hyphen, since Planning4J turns one into the other.
   *
   * @throws IllegalArgumentException if a step is no action of the domain
   */
  public Plan plan(List<PlanStep> steps) {
    List<Action> plan = new ArrayList<>();
    for (PlanStep step : steps) {
      String label = step.action().replace('_', '-');
      if (label.equals(spareAction)) {
        continue;
      }
      Action action = actions.get(label);
      if (action == null || !step.arguments().isEmpty()) {
        throw new IllegalArgumentException(
            "step " + (plan.size() + 1) + ", " + Names.quote("" + step) + ", is not an action");
      }
      plan.add(action);
    }
    return new Plan(plan);
  }

  /** Looks a few steps ahead, so it may miss an atom; padding is then needless but harmless. */
  private boolean canLoseAnAtom(StateView start) {
    StateView state = start;
    for (int round = 0; round < LOOKAHEAD_ROUNDS; round++) {
      for (Action action : task.actions()) {
        if (action.isApplicable(state)) {
          state = task.apply(action, state);
          if (hasLostAnAtom(action, start, state)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private boolean hasLostAnAtom(Action last, StateView start, StateView now) {
    return last.effects().stream()
        .flatMap(effect -> atoms.of(effect.fact()).stream())
        .anyMatch(atom -> atom.meaning().holds(start) && !atom.meaning().holds(now));
  }

  private static Map<Action, List<Change>> changes(Task task, Atoms atoms) {
    Map<Action, List<Change>> changes = new LinkedHashMap<>();
    for (Action action : task.actions()) {
      String user = "'" + action + "'";
      if (!action.hasFixedCost() && (!task.isNumeric() || action.costAmounts().isEmpty())) {
        throw new NotExpressibleException("the state-dependent cost of " + user);
      }
      if (!action.precondition().equals(Condition.never())) {
        List<Change> cases = Change.of(action);
        atoms.include(action.precondition(), user);
        cases.forEach(change -> atoms.include(change.guard(), user));
        action.updates().forEach(update -> atoms.include(update.condition(), user));
        action.costAmounts().forEach(amount -> atoms.include(amount.condition(), user));
        changes.put(action, cases);
      }
    }
    return changes;
  }

  private void writeActions(
      Map<Action, List<Change>> changes, long costScale, ShortNames names, DomainWriter writer) {
    changes.forEach(
        (action, cases) -> {
          String label = names.claim(action.name(), "do");
          List<Amount> cost = new ArrayList<>();
          if (costScale != 0) {
            double fixed =
                task.isNumeric()
                    ? action.baseCost()
                    : (double) Math.round(action.baseCost() * (double) costScale);
            cost.add(new Amount(Condition.always(), LinearSum.of(fixed)));
            cost.addAll(action.costAmounts());
            cost.removeIf(
                amount -> !action.hasFixedCost() && amount.value().equals(LinearSum.of(0)));
          }
          if (writer.action(label, action, cases, cost)) {
            actions.put(label, action);
          }
        });
  }

  /** Returns the factor that makes costs whole, or 0 if every action costs 1. */
  private static long costScale(Task task) {
    if (task.actions().stream()
        .allMatch(action -> action.hasFixedCost() && action.baseCost() == 1)) {
      return 0;
    }
    long scale = 1;
    double highest = task.actions().stream().mapToDouble(Action::baseCost).max().orElse(0);
    for (Action action : task.actions()) {
      while (scale < MAX_COST_SCALE
          && highest * (double) scale < MAX_SCALED_COST
          && !isWhole(action.baseCost() * (double) scale)) {
        scale *= 10;
      }
    }
    return scale;
  }

  private static boolean isWhole(double value) {
    return Math.abs(value - Math.rint(value)) < 1e-9;
  }

  private static boolean isDerived(Fact fact) {
    return fact instanceof BoolFact flag && flag.isDerived();
  }

  private boolean hasCosts() {
    return requirements.contains(":action-costs");
  }

  private String domainText(List<String> predicates, String body) {
    return "(define (domain "
        + name
        + ")\n  (:requirements "
        + String.join(" ", requirements)
        + ")\n  (:predicates\n    "
        + String.join("\n    ", predicates)
        + ")\n"
        + functions.declaration(hasCosts())
        + body
        + ")\n";
  }
}
