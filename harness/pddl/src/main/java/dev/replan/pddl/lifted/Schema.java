package dev.replan.pddl.lifted;

import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Term.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * An action or an event of a domain.
 *
 * @param isEvent whether it is an {@code (:event ...)}, which only the world performs
 * @param parameters those of {@code :parameters}, and then those of {@code :vars}
 * @param arity how many of them a step must name, which leaves out the {@code :vars}
 * @param slots the length of a binding; the parameters take the first slots
 * @param effects those of every outcome
 * @param lotteries in the order in which they are written
 */
public record Schema(
    String name,
    boolean isEvent,
    List<Variable> parameters,
    int arity,
    int slots,
    Formula precondition,
    List<Clause> effects,
    List<Lottery> lotteries) {

  public Schema withLotteries(List<Lottery> others) {
    return new Schema(name, isEvent, parameters, arity, slots, precondition, effects, others);
  }

  /**
   * What happens for every binding of the variables under which the condition held before.
   *
   * @param branches those that must be drawn for it to happen, the outermost first
   * @param rewards amounts by which the reward grows
   */
  public record Clause(
      List<Variable> variables,
      Formula condition,
      List<Arm> branches,
      List<Literal> literals,
      List<Assignment> assignments,
      List<Expression> rewards) {}

  /**
   * A {@code probabilistic} or {@code oneof} effect.
   *
   * @param variables those of the {@code forall}s around it; each binding is drawn on its own
   * @param chances one for each branch; they sum to 1, so a remainder is a branch without clauses
   */
  public record Lottery(boolean isOneOf, List<Variable> variables, List<Double> chances) {}

  /** One branch of one of the schema's {@link #lotteries()}, both counted from 0. */
  public record Arm(int lottery, int number) {}

  /** Returns what tells one draw from another within a step. */
  public List<Integer> drawOf(Arm branch, int[] binding) {
    List<Integer> key = new ArrayList<>(List.of(branch.lottery()));
    lotteries.get(branch.lottery()).variables().forEach(each -> key.add(each.value(binding)));
    return key;
  }

  /**
   * A change to a function. A decrease adds the negated amount, and scaling assigns a multiple.
   *
   * @param adds whether the amount is added; if not, it is assigned
   */
  public record Assignment(Atom target, boolean adds, Expression amount) {}
}
