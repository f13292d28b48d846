package dev.replan.pddl.validate;

import dev.replan.config.Names;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.lifted.Printer;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Schema.Clause;
import dev.replan.pddl.lifted.Schema.Cost;
import dev.replan.pddl.lifted.Term;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.plan.PlanStep;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows a plan through the lifted domain. */
public final class Validator {
  /** Why a step cannot be taken. */
  private static final class Flaw extends RuntimeException {
    Flaw(String reason) {
      super(reason, null, false, false);
    }
  }

  private final LiftedTask task;
  private final Situation situation;
  private final Map<String, Schema> schemas = new LinkedHashMap<>();
  private final Map<String, Integer> objects = new LinkedHashMap<>();

  /** Decimal, so that 0.1 and 0.2 make 0.3. */
  private BigDecimal cost = BigDecimal.ZERO;

  private Validator(LiftedTask task, Deadline deadline) {
    this.task = task;
    this.situation = new Situation(task, deadline);
    task.schemas().forEach(schema -> schemas.put(schema.name(), schema));
    task.objects().forEach(name -> objects.put(name, objects.size()));
  }

  /**
   * Checks a plan.
   *
   * @throws LimitException at the deadline
   */
  public static Validity validate(LiftedTask task, List<PlanStep> plan, Deadline deadline) {
    return new Validator(task, deadline).follow(plan);
  }

  private Validity follow(List<PlanStep> plan) {
    for (int i = 0; i < plan.size(); i++) {
      try {
        take(plan.get(i));
      } catch (Flaw flaw) {
        return new Validity.Invalid(
            "step " + (i + 1) + ", " + plan.get(i) + ": " + flaw.getMessage());
      }
    }
    int[] binding = Term.emptyBinding(task.goalSlots());
    if (!situation.holds(task.goal(), binding)) {
      String when = plan.isEmpty() ? "at the start" : "after the last step, " + plan.size();
      return new Validity.Invalid(
          "the goal " + situation.unmet(task.goal(), binding) + " does not hold " + when);
    }
    return new Validity.Valid(task.hasMetric() ? cost.doubleValue() : plan.size());
  }

  private void take(PlanStep step) {
    Schema schema = find(schemas, "action", step.action());
    int[] binding = bind(schema, step.arguments());
    if (!situation.holds(schema.precondition(), binding)) {
      throw new Flaw(
          "the precondition " + situation.unmet(schema.precondition(), binding) + " does not hold");
    }
    List<GroundAtom> deletes = new ArrayList<>();
    List<GroundAtom> adds = new ArrayList<>();
    for (Clause clause : schema.effects()) {
      situation.forEach(
          clause.variables(),
          clause.condition(),
          binding,
          () -> {
            for (Literal literal : clause.literals()) {
              (literal.positive() ? adds : deletes).add(literal.atom().ground(binding));
            }
            clause.costs().forEach(amount -> pay(amount, binding));
          });
    }
    situation.change(deletes, adds);
  }

  private int[] bind(Schema schema, List<String> arguments) {
    List<Variable> parameters = schema.parameters();
    int[] binding = Term.emptyBinding(schema.slots());
    if (arguments.size() != parameters.size()) {
      String form = new Printer(task, binding).show(schema.name(), parameters);
      throw new Flaw("wrong number of arguments for " + form);
    }
    for (Variable parameter : parameters) {
      String name = arguments.get(parameter.slot());
      int object = find(objects, "object", name);
      if (!parameter.type().contains(object)) {
        throw new Flaw(
            parameter.name()
                + " must be of type "
                + parameter.type()
                + ", but "
                + name
                + " is not");
      }
      binding[parameter.slot()] = object;
    }
    return binding;
  }

  private void pay(Cost amount, int[] binding) {
    Optional<Double> value = task.amount(amount, binding);
    if (value.isPresent()) {
      cost = cost.add(BigDecimal.valueOf(value.get()));
    } else if (task.hasMetric() && amount instanceof Cost.Lookup lookup) {
      String function = new Printer(task, binding).show(lookup.function());
      throw new Flaw("the problem gives no value to its cost " + function);
    }
  }

  private static <T> T find(Map<String, T> table, String kind, String name) {
    T found = table.get(name);
    if (found == null) {
      throw new Flaw(Names.unknown(kind, name, table.keySet()));
    }
    return found;
  }
}
