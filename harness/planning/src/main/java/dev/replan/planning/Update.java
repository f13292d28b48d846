package dev.replan.planning;

/**
 * A change to a quantity. The condition and the amount are read in the state before the action.
 *
 * @param adds whether the amount is added to the quantity; if not, it is assigned
 */
public record Update(Quantity target, boolean adds, LinearSum amount, Condition condition) {
  /** A sum keeps nothing reliable of a term that is so much smaller than itself. */
  private static final double LEAST_SHARE = 1e-14;

  /**
   * Makes the change in a packed state, without testing the condition. Returns false if rounding
   * may have swallowed it, so that a search which meets it has proved nothing.
   */
  public boolean apply(long[] before, long[] after) {
    double value = amount.terms() == 0 ? amount.constant() : amount.value(before);
    double result = adds ? Decimals.add(target.read(after), value) : value;
    target.write(after, result);
    double least = LEAST_SHARE * Math.abs(result);
    boolean kept =
        Double.isFinite(result) && !isBelow(value, least) && !isBelow(amount.constant(), least);
    for (int i = 0; i < amount.terms(); i++) {
      kept &= !isBelow(amount.factor(i) * amount.quantity(i).read(before), least);
    }
    return kept;
  }

  private static boolean isBelow(double term, double least) {
    return term != 0 && Math.abs(term) < least;
  }

  /** Makes the change if its condition holds. */
  public void apply(StateView before, MutableState after) {
    if (condition.holds(before)) {
      apply(before.words, after.words);
    }
  }

  public boolean isConditional() {
    return !condition.equals(Condition.always());
  }

  /** Returns by how much it changes its target. */
  public LinearSum change() {
    return adds ? amount : amount.minus(LinearSum.of(target));
  }

  @Override
  public String toString() {
    return target
        + (adds ? " += " : " := ")
        + amount
        + (isConditional() ? " when " + condition : "");
  }
}
