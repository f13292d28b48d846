package dev.replan.pddl.validate;

import dev.replan.config.Names;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Printer;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Schema.Assignment;
import dev.replan.pddl.lifted.Schema.Clause;
import dev.replan.pddl.lifted.Term;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.plan.PlanStep;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Works out what a step of a plan does in the present state. */
final class Stepper {
  /** Why a step cannot be taken. */
  static final class Flaw extends RuntimeException {
    Flaw(String reason) {
      super(reason, null, false, false);
    }
  }

  /** What a step would do. */
  record Edits(List<GroundAtom> deletes, List<GroundAtom> adds, List<Values.Edit> numbers) {}

  private final LiftedTask task;
  private final Deadline deadline;
  private final Situation situation;
  private final Map<String, Schema> schemas = new LinkedHashMap<>();
  private final Map<String, Integer> objects = new LinkedHashMap<>();

  Stepper(LiftedTask task, Situation situation, Deadline deadline) {
    this.task = task;
    this.situation = situation;
    this.deadline = deadline;
    task.schemas().forEach(schema -> schemas.put(schema.name(), schema));
    task.objects().forEach(name -> objects.put(name, objects.size()));
  }

  /** Refuses the present state, after so many steps, unless the goal holds. */
  void requireGoal(int taken) {
    int[] binding = Term.emptyBinding(task.goalSlots());
    if (!situation.holds(task.goal(), binding)) {
      String when = taken == 0 ? "at the start" : "after the last step, " + taken;
      throw new Flaw(
          "the goal " + situation.unmet(task.goal(), binding) + " does not hold " + when);
    }
  }

  static String place(PlanStep step, int number) {
    return "step " + number + ", " + step + ": ";
  }

  Edits edits(PlanStep step, int number, Luck luck, String remark) {
    deadline.tick();
    try {
      Schema schema = find(schemas, "action", step.action());
      if (schema.isEvent()) {
        throw new Flaw("this is an event, which only the world performs");
      }
      int[] binding = bind(schema, step.arguments());
      if (!situation.holds(schema.precondition(), binding)) {
        String unmet = situation.unmet(schema.precondition(), binding);
        throw new Flaw("the precondition " + unmet + " does not hold" + remark);
      }
      return effects(schema, binding, luck);
    } catch (Flaw flaw) {
      throw new Flaw(place(step, number) + flaw.getMessage());
    }
  }

  private Edits effects(Schema schema, int[] binding, Luck luck) {
    List<GroundAtom> deletes = new ArrayList<>();
    List<GroundAtom> adds = new ArrayList<>();
    List<Values.Edit> numbers = new ArrayList<>();
    for (Clause clause : schema.effects()) {
      situation.forEach(
          clause.variables(),
          clause.condition(),
          binding,
          () -> {
            if (!luck.takes(schema, clause.branches(), binding)) {
              return;
            }
            for (Literal literal : clause.literals()) {
              (literal.positive() ? adds : deletes).add(literal.atom().ground(binding));
            }
            clause.assignments().forEach(change -> edit(change, binding, numbers));
          });
    }
    return new Edits(deletes, adds, numbers);
  }

  private int[] bind(Schema schema, List<String> arguments) {
    List<Variable> parameters = schema.parameters();
    int[] binding = Term.emptyBinding(schema.slots());
    if (arguments.size() != schema.arity() && arguments.size() != parameters.size()) {
      String form =
          new Printer(task, binding).show(schema.name(), parameters.subList(0, schema.arity()));
      throw new Flaw("wrong number of arguments for " + form);
    }
    for (Variable parameter : parameters.subList(0, arguments.size())) {
      String name = arguments.get(parameter.slot());
      int object = find(objects, "object", name);
      if (!parameter.type().contains(object)) {
        throw new Flaw(
            "%s must be of type %s, but %s is not"
                .formatted(parameter.name(), parameter.type(), name));
      }
      binding[parameter.slot()] = object;
    }
    List<Variable> open = parameters.subList(arguments.size(), parameters.size());
    return open.isEmpty() ? binding : onlyBinding(open, schema, binding);
  }

  /** In PDDL 1.2 a step leaves out the {@code :vars}, and the precondition must settle them. */
  private int[] onlyBinding(List<Variable> open, Schema schema, int[] binding) {
    List<int[]> found = new ArrayList<>();
    situation.forEach(
        open,
        schema.precondition(),
        binding,
        () -> {
          if (!found.isEmpty()) {
            throw new Flaw("its :vars fit in more than one way; name them after the parameters");
          }
          found.add(binding.clone());
        });
    if (found.isEmpty()) {
      String precondition = new Printer(task, binding).show(schema.precondition());
      throw new Flaw("the precondition " + precondition + " holds for no choice of its :vars");
    }
    return found.get(0);
  }

  private void edit(Assignment change, int[] binding, List<Values.Edit> edits) {
    if (task.ignores(change)) {
      return;
    }
    Values values = situation.values();
    Printer printer = new Printer(task, binding);
    GroundAtom target = change.target().ground(binding);
    BigDecimal amount = values.of(change.amount(), binding, 0);
    if (amount == null) {
      String what = target.signature().name().equals("total-cost") ? "its cost " : "";
      throw new Flaw("the problem gives no value to " + what + printer.show(change.amount()));
    }
    if (change.adds() && values.of(target) == null) {
      throw new Flaw("it adds to " + printer.show(change.target()) + ", which has no value");
    }
    Values.Edit edit = new Values.Edit(target, change.adds(), amount);
    if (edits.stream().anyMatch(edit::clashesWith)) {
      throw new Flaw("it changes " + printer.show(change.target()) + " in two ways that conflict");
    }
    edits.add(edit);
  }

  private static <T> T find(Map<String, T> table, String kind, String name) {
    T found = table.get(name);
    if (found == null) {
      throw new Flaw(Names.unknown(kind, name, table.keySet()));
    }
    return found;
  }
}
