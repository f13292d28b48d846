package dev.replan.pddl.ground;

/**
 * How an action with several outcomes is shown to a planner that knows nothing of chance. Outcomes
 * that change nothing are left out. The likeliest of the others has the action's own name, and the
 * rest have names such as {@code swim a b (outcome 2)}.
 */
public enum Determinisation {
  /** An action for each outcome, as in FF-Replan (Yoon, Fern and Givan, 2007). */
  ALL_OUTCOMES,
  /** An action for the likeliest outcome alone. */
  LIKELIEST,
  /** An action for each outcome, priced so that the cheapest plan is the likeliest to work. */
  PRICED;

  /** No name in PDDL holds a bracket. */
  private static final String MARK = " (outcome ";

  /** Large enough for the odds to outweigh a plan's length, and to survive rounding. */
  private static final double PRICE_PER_NAT = 100;

  /** Returns the name that the domain gives to a ground action, whichever outcome it stands for. */
  public static String ownName(String action) {
    int mark = action.indexOf(MARK);
    return mark < 0 ? action : action.substring(0, mark);
  }

  static String name(String action, int outcome) {
    return outcome == 0 ? action : action + MARK + (outcome + 1) + ")";
  }

  /** Returns what is added to an outcome's cost. It is whole, since many planners want that. */
  double price(double chance) {
    double nats = -StrictMath.log(Math.max(chance, Double.MIN_NORMAL));
    return this == PRICED ? Math.max(0, Math.rint(PRICE_PER_NAT * nats)) : 0;
  }
}
