package dev.replan.planning;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The test of {@link Condition#external}. Its type tells planners that it reads no fact. */
record ExternalQuery(BooleanSupplier answer) implements Predicate<StateView> {
  @Override
  public boolean test(StateView state) {
    return answer.getAsBoolean();
  }

  @Override
  public Predicate<StateView> negate() {
    return new ExternalQuery(() -> !answer.getAsBoolean());
  }
}
