package dev.replan.planning.search.crafting;

import static dev.replan.planning.search.crafting.Conversion.ANY;
import static dev.replan.planning.search.crafting.Conversion.opposite;

import dev.replan.planning.Comparison;
import dev.replan.planning.Comparison.Relation;
import dev.replan.planning.Effect;
import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.planning.LinearSum;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Quantity;
import dev.replan.planning.Sign;
import dev.replan.planning.Update;
import dev.replan.planning.search.crafting.Conversion.Use;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Numbers the items of a task, and restates single tests and changes as uses of them. */
final class Items {
  /** How far a sum must pass a bound that it may not equal. */
  private static final double MARGIN = 1e-6;

  /** The item of each gauge. The next item is its negative. */
  private final Map<Gauge, Integer> numbers = new LinkedHashMap<>();

  private final Map<Quantity, Set<LinearSum>> sumsWith = new HashMap<>();

  /** Takes all tests that will be read, since an update changes each sum that any of them makes. */
  Items(List<NumericCondition> tests) {
    for (NumericCondition test : tests) {
      LinearSum sum = scaled(test.sum().trimmed());
      for (int term = 0; term < sum.terms(); term++) {
        sumsWith.computeIfAbsent(sum.quantity(term), key -> new LinkedHashSet<>()).add(sum);
      }
    }
  }

  List<Gauge> gauges() {
    return List.copyOf(numbers.keySet());
  }

  /** Drops the constant and makes the first factor 1, so that tests of one sum share an item. */
  private static LinearSum scaled(LinearSum sum) {
    LinearSum terms = LinearSum.of(0);
    for (int term = 0; term < sum.terms(); term++) {
      terms = terms.plus(LinearSum.of(sum.quantity(term)).times(sum.factor(term) / sum.factor(0)));
    }
    return terms;
  }

  private int number(Gauge gauge) {
    return numbers.computeIfAbsent(gauge, added -> 2 * numbers.size());
  }

  /** The uses of one conversion. Its tests must come before its changes. */
  final class Uses {
    private final Map<Integer, Use> uses = new TreeMap<>();

    Use[] toArray() {
      return uses.values().toArray(Use[]::new);
    }

    /** Takes any test but that a counter differs from a value. */
    void require(Comparison test) {
      Fact fact = test.fact();
      if (fact instanceof EnumFact) {
        for (int value = fact.min(); value <= fact.max(); value++) {
          int item = number(new Gauge.OfValue(fact, value));
          if (!test.accepts(value)) {
            require(opposite(item), 0);
          } else if (test.relation() == Relation.EQUAL) {
            require(item, 1);
          }
        }
        return;
      }
      int item = number(new Gauge.OfFact(fact));
      if (test.relation() != Relation.AT_MOST) {
        require(item, test.value());
      }
      if (test.relation() != Relation.AT_LEAST) {
        require(opposite(item), -(double) test.value());
      }
    }

    /** Takes any test but that a sum differs from zero. */
    void require(NumericCondition test) {
      LinearSum sum = test.sum().trimmed();
      int item = number(new Gauge.OfSum(scaled(sum)));
      int rising = sum.factor(0) > 0 ? item : opposite(item);
      double zero = -sum.constant() / Math.abs(sum.factor(0));
      double margin = test.accepts(Sign.ZERO) ? 0 : MARGIN;
      if (!test.accepts(Sign.NEGATIVE)) {
        require(rising, zero + margin);
      }
      if (!test.accepts(Sign.POSITIVE)) {
        require(opposite(rising), margin - zero);
      }
    }

    private void require(int item, double least) {
      Use known = uses.get(item);
      double most = known == null ? least : Math.max(least, known.least());
      uses.put(item, new Use(item, most, 0, false));
    }

    void cause(Effect effect) {
      Fact fact = effect.fact();
      if (fact instanceof EnumFact) {
        for (int value = fact.min(); value <= fact.max(); value++) {
          cause(new Gauge.OfValue(fact, value), value == effect.value() ? 1 : 0, true);
        }
      } else {
        cause(new Gauge.OfFact(fact), effect.value(), effect.kind() == Effect.Kind.SET);
      }
    }

    /** Returns false if the updates change a sum neither by a constant nor to one. */
    boolean cause(List<Update> updates) {
      Map<LinearSum, LinearSum> changes = new LinkedHashMap<>();
      for (Update update : updates) {
        for (LinearSum sum : sumsWith.getOrDefault(update.target(), Set.of())) {
          changes.merge(sum, update.change().times(sum.factorOf(update.target())), LinearSum::plus);
        }
      }
      for (Map.Entry<LinearSum, LinearSum> entry : changes.entrySet()) {
        LinearSum change = entry.getValue();
        if (!change.isConstant() && !change.plus(entry.getKey()).isConstant()) {
          return false;
        }
        cause(new Gauge.OfSum(entry.getKey()), change.constant(), !change.isConstant());
      }
      return true;
    }

    private void cause(Gauge gauge, double amount, boolean assigns) {
      for (int item : new int[] {number(gauge), opposite(number(gauge))}) {
        Use known = uses.getOrDefault(item, new Use(item, ANY, 0, false));
        double signed = Conversion.isNegative(item) ? -amount : amount;
        double change = assigns ? signed : known.change() + signed;
        uses.put(item, new Use(item, known.least(), change, assigns || known.assigns()));
      }
    }
  }
}
