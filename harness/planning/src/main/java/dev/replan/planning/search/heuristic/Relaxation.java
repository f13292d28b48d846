package dev.replan.planning.search.heuristic;

import dev.replan.planning.Comparison;
import dev.replan.planning.Effect;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;
import dev.replan.planning.search.space.Flags;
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
public final class Relaxation {
  /** The action of an operator that stands for a rule, a disjunction or the goal. */
  public static final int NO_ACTION = -1;

  public final int atoms;
  public final int always;
  public final int goal;

  /** For each operator, at least one atom, the rarest first. */
  public final Rows needs;

  public final Rows adds;
  public final int[] actionOf;

  /** For each action its operators; the last row has those of no action. */
  public final Rows operatorsOf;

  /** For each operator that adds to a counter, the effect that it stands for. */
  private final @Nullable Effect[] increments;

  private final Flags flags;
  private final @Nullable Comparison[] tests;
  private final int[] testedAtoms;
  private volatile @Nullable Countdowns countdowns;

  /** One operator. An action has one for each condition of its effects and for each increment. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and not changed once made.
  public record Operator(int action, int[] needs, int[] adds, @Nullable Effect increment) {}

  /** Takes, for each atom after the state's bits, the comparison that it stands for, if any. */
  public Relaxation(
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

  public int operators() {
    return actionOf.length;
  }

  /** Makes them when first asked. Two threads that both do so make the same. */
  Countdowns countdowns() {
    Countdowns made = countdowns;
    if (made == null) {
      made = new Countdowns(this);
      countdowns = made;
    }
    return made;
  }

  /**
   * Returns whether the task reads as the journey of one traveller, and is small enough for {@link
   * Settling#BY_DETOURS}. It does if each action needs just one flag that actions use up: a place.
   */
  public boolean isJourney() {
    for (int operator = 0; operator < operators(); operator++) {
      int places = 0;
      for (int i = needs.start[operator]; i < needs.start[operator + 1]; i++) {
        places += flags.isConsumed(needs.items[i]) ? 1 : 0;
      }
      if (places != 1 && actionOf[operator] != NO_ACTION) {
        return false;
      }
    }
    return DetourExploration.fits(this);
  }

  /** Returns whether a state says of itself if it has an atom, which disjunctions do not. */
  public boolean isVisible(int atom) {
    return atom < always || tests[atom] != null;
  }

  /** Returns for each operator the price of its action. Those without an action are free. */
  public int[] prices(IntUnaryOperator ofAction) {
    return Arrays.stream(actionOf).map(a -> a == NO_ACTION ? 0 : ofAction.applyAsInt(a)).toArray();
  }

  public long[] newAtomSet() {
    return new long[Bits.wordsFor(atoms)];
  }

  /** Returns the atoms that the goal asks for directly. */
  public long[] goalAtoms() {
    long[] set = newAtomSet();
    for (int operator : operatorsOf.row(operatorsOf.count() - 1)) {
      if (adds.items[adds.start[operator]] == goal) {
        Arrays.stream(needs.row(operator)).forEach(atom -> Bits.set(set, atom));
      }
    }
    return set;
  }

  /** Replaces the contents of {@code out} with the atoms that are true in a state. */
  public void atomsOf(long[] state, long[] out) {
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

  /** Returns the work of {@link #atomsOf}, for {@link Meter#charge}. */
  public int workOfAtoms() {
    return flags.words + 4 * testedAtoms.length;
  }

  /** Estimates how often an operator must run to make an atom true from a state. */
  public long repetitions(int operator, int atom, long[] state) {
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
