package dev.replan.planning.search;

import dev.replan.planning.Comparison;
import dev.replan.planning.Effect;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The delete relaxation of a task: atoms, which stay true once true, and operators that add them.
 * Whatever a real plan can make true from a state, the operators can reach from its atoms.
 *
 * <p>The first atoms are the state's own bits. Then come {@link #always}, {@link #goal}, and one
 * atom for each other comparison and each disjunction.
 */
final class Relaxation {
  /** The action of an operator that stands for a rule, a disjunction or the goal. */
  static final int NO_ACTION = -1;

  final int atoms;
  final int always;
  final int goal;

  /** For each operator, at least one atom, the rarest first. */
  final Rows needs;

  final Rows adds;
  final int[] actionOf;

  /** For each action its operators; the last row has those of no action. */
  final Rows operatorsOf;

  /** For each operator that adds to a counter, the effect that it stands for. */
  private final @Nullable Effect[] increments;

  private final Flags flags;
  private final @Nullable Comparison[] tests;
  private final int[] testedAtoms;

  /** One operator. An action has one for each condition of its effects and for each increment. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and not changed once made.
  record Operator(int action, int[] needs, int[] adds, @Nullable Effect increment) {}

  /** Takes, for each atom after the state's bits, the comparison that it stands for, if any. */
  Relaxation(
      Flags flags, int actions, List<@Nullable Comparison> extraAtoms, List<Operator> operators) {
    this.flags = flags;
    always = flags.bits();
    goal = always + 1;
    atoms = always + extraAtoms.size();
    needs = Rows.of(operators.stream().map(Operator::needs).toList());
    adds = Rows.of(operators.stream().map(Operator::adds).toList());
    actionOf = operators.stream().mapToInt(Operator::action).toArray();
    int[] owners = Arrays.stream(actionOf).map(a -> a == NO_ACTION ? actions : a).toArray();
    operatorsOf = Rows.byKey(owners, actions + 1);
    increments = new Effect[operators.size()];
    for (int operator = 0; operator < increments.length; operator++) {
      increments[operator] = operators.get(operator).increment();
    }
    tests = new Comparison[atoms];
    IntList tested = new IntList();
    for (int atom = always; atom < atoms; atom++) {
      tests[atom] = extraAtoms.get(atom - always);
      if (tests[atom] != null) {
        tested.add(atom);
      }
    }
    testedAtoms = tested.toArray();
  }

  int operators() {
    return actionOf.length;
  }

  /** Returns whether a state says of itself if it has an atom, which disjunctions do not. */
  boolean isVisible(int atom) {
    return atom < always || tests[atom] != null;
  }

  /** Returns for each operator the price of its action. Those without an action are free. */
  int[] prices(IntUnaryOperator ofAction) {
    return Arrays.stream(actionOf).map(a -> a == NO_ACTION ? 0 : ofAction.applyAsInt(a)).toArray();
  }

  long[] newAtomSet() {
    return new long[Bits.wordsFor(atoms)];
  }

  /** Replaces the contents of {@code out} with the atoms that are true in a state. */
  void atomsOf(long[] state, long[] out) {
    for (int word = 0; word < state.length; word++) {
      out[word] = state[word] & flags.all[word];
    }
    Arrays.fill(out, state.length, out.length, 0);
    Bits.set(out, always);
    for (int atom : testedAtoms) {
      Comparison test = tests[atom];
      if (test != null && test.accepts(test.fact().read(state))) {
        Bits.set(out, atom);
      }
    }
  }

  /** Estimates how often an operator must run to make an atom true from a state. */
  long repetitions(int operator, int atom, long[] state) {
    Effect increment = increments[operator];
    Comparison test = increment == null ? null : tests[atom];
    if (increment == null || test == null) {
      return 1;
    }
    long gap = Math.abs((long) test.value() - test.fact().read(state));
    long step = Math.abs((long) increment.value());
    return Math.max(1, (gap + step - 1) / step);
  }
}
