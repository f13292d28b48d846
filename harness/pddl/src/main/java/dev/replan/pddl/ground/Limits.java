package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.LimitException;
import dev.replan.planning.Answer.Limit;
import java.util.Locale;

/** How large a ground task may grow. Past these, no search here would get far with it either. */
final class Limits {
  private static final int ACTIONS = 1_000_000;
  private static final int ATOMS = 2_000_000;
  private static final int WAITING = 5_000_000;
  private static final int LITERALS = 30_000_000;

  private Limits() {}

  static void checkActions(int count, String schema) {
    if (count > ACTIONS) {
      throw past(ACTIONS, "ground actions, reached at the action '" + schema + "'");
    }
  }

  static void checkAtoms(int count, String predicate) {
    if (count > ATOMS) {
      throw past(ATOMS, "atoms, reached at the predicate '" + predicate + "'");
    }
  }

  static void checkWaiting(int count) {
    if (count > WAITING) {
      throw past(WAITING, "bindings of one action or axiom that wait for a condition");
    }
  }

  static void checkLiterals(int count) {
    if (count > LITERALS) {
      throw past(LITERALS, "literals in ground conditions and effects");
    }
  }

  private static LimitException past(int limit, String what) {
    return new LimitException(
        Limit.MEMORY,
        String.format(Locale.ROOT, "the task is past the limit of %,d %s", limit, what));
  }
}
