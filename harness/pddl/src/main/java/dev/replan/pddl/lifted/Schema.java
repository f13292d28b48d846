package dev.replan.pddl.lifted;

import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Term.Variable;
import java.util.List;

/**
 * An action of a domain.
 *
 * @param parameters those of {@code :parameters}, and then those of {@code :vars}
 * @param arity how many of them a step must name, which leaves out the {@code :vars}
 * @param slots the length of a binding; the parameters take the first slots
 */
public record Schema(
    String name,
    List<Variable> parameters,
    int arity,
    int slots,
    Formula precondition,
    List<Clause> effects) {

  /** What happens for every binding of the variables under which the condition held before. */
  public record Clause(
      List<Variable> variables, Formula condition, List<Literal> literals, List<Cost> costs) {}

  /** An amount by which the total cost grows. */
  public sealed interface Cost {
    /** A number. */
    record Fixed(double amount) implements Cost {}

    /** The value that the problem gives a function. Without one, the action does not apply. */
    record Lookup(Atom function) implements Cost {}
  }
}
