package dev.replan.planning;

import java.util.List;

/** A number that counts, towards a cost or a reward, where a condition holds. */
public record Amount(Condition condition, LinearSum value) {
  public static double total(List<Amount> amounts, StateView state) {
    double total = 0;
    for (Amount amount : amounts) {
      total =
          amount.condition.holds(state) ? Decimals.add(total, amount.value.value(state)) : total;
    }
    return total;
  }

  public boolean isFixed() {
    return value.isConstant() && condition.equals(Condition.always());
  }
}
