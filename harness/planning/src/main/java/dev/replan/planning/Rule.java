package dev.replan.planning;

/**
 * Makes a derived fact true wherever {@code body} holds. A derived fact that no rule makes true is
 * false.
 */
public record Rule(BoolFact head, Condition body) {
  public Rule {
    if (!head.isDerived()) {
      throw new IllegalArgumentException(head + " is not a derived fact");
    }
  }
}
