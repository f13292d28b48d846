package dev.replan.planning.goap.internal;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.StateView;
import dev.replan.planning.goap.internal.Regressions.Case;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.space.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The h² heuristic of Haslum and Geffner (2000) over boolean facts: a lower bound on the cost of
 * making any two literals hold together. Regression needs it most to drop subgoals that no state
 * can meet, such as a hand that is both empty and full.
 */
final class PairCosts {
  private static final int MAX_LITERALS = 1024;
  private static final int MAX_WORK_PER_ROUND = 4_000_000;
  private static final int CASES_PER_STEP = 64;

  private final List<Bounds> literals;
  private final List<Step> steps = new ArrayList<>();

  /** One case of an action in terms of literal numbers. */
  private static final class Step {
    int[] needs = {};
    int[] makes = {};
    int[] undoes = {};
  }

  PairCosts(List<Clause> goals, List<Case> cases) {
    // Leaving literals out only weakens the bound, so a large task keeps the goal's first.
    this.literals =
        Stream.concat(goals.stream(), cases.stream().map(Case::precondition))
            .flatMap(clause -> clause.bounds().stream())
            .filter(range -> range.fact() instanceof BoolFact)
            .distinct()
            .limit(Math.min(MAX_LITERALS, MAX_WORK_PER_ROUND / Math.max(1, cases.size())))
            .toList();
    Map<Bounds, Integer> numbers = new HashMap<>();
    literals.forEach(literal -> numbers.put(literal, numbers.size()));
    for (Case each : cases) {
      Map<Fact, Integer> results = new LinkedHashMap<>();
      for (Effect effect : each.effects()) {
        if (effect.fact() instanceof BoolFact) {
          results.put(effect.fact(), effect.value());
        }
      }
      Step step = new Step();
      step.needs = number(each.precondition().bounds().stream(), numbers);
      step.makes =
          number(results.entrySet().stream().map(e -> is(e.getKey(), e.getValue())), numbers);
      step.undoes =
          number(results.entrySet().stream().map(e -> is(e.getKey(), 1 - e.getValue())), numbers);
      steps.add(step);
    }
  }

  private static Bounds is(Fact fact, int value) {
    return new Bounds(fact, value, value);
  }

  private static int[] number(Stream<Bounds> bounds, Map<Bounds, Integer> numbers) {
    return bounds.mapToInt(range -> numbers.getOrDefault(range, -1)).filter(n -> n >= 0).toArray();
  }

  /** The costs from one state. They are filled in piece by piece, so that a search can pause. */
  final class Table {
    private final double[][] costs = new double[literals.size()][literals.size()];
    private final double[] alongside = new double[literals.size()];
    private final int[] wanted = new int[literals.size()];
    private int nextStep;
    private int stepsSinceChange;
    private final Meter meter;

    Table(Meter meter) {
      this.meter = meter;
    }

    void start(StateView from) {
      for (int p = 0; p < costs.length; p++) {
        Bounds literal = literals.get(p);
        alongside[p] = from.value(literal.fact()) == literal.low() ? 0 : Double.POSITIVE_INFINITY;
      }
      for (int p = 0; p < costs.length; p++) {
        for (int q = 0; q < costs.length; q++) {
          costs[p][q] = Math.max(alongside[p], alongside[q]);
        }
      }
      meter.charge((long) costs.length * costs.length);
      nextStep = 0;
      stepsSinceChange = 0;
    }

    boolean isComplete() {
      return stepsSinceChange >= steps.size() || costs.length == 0;
    }

    /** Works towards the fixed point. Prices are by case. */
    void refine(double[] prices) {
      for (int i = 0; i < CASES_PER_STEP && stepsSinceChange < steps.size(); i++) {
        stepsSinceChange++;
        relax(steps.get(nextStep), prices[nextStep]);
        nextStep = (nextStep + 1) % steps.size();
      }
    }

    /** Returns the cost of the dearest pair among the literals that a subgoal asks for. */
    double estimate(long[] low, long[] high) {
      int count = 0;
      for (int p = 0; p < wanted.length; p++) {
        Bounds literal = literals.get(p);
        if (literal.holds(low) && literal.holds(high)) {
          wanted[count++] = p;
        }
      }
      meter.charge(10L * wanted.length + (long) count * count);
      return dearestPair(wanted, count);
    }

    private double dearestPair(int[] set, int count) {
      double dearest = 0;
      for (int i = 0; i < count; i++) {
        double[] row = costs[set[i]];
        for (int j = 0; j <= i; j++) {
          dearest = row[set[j]] > dearest ? row[set[j]] : dearest;
        }
      }
      return dearest;
    }

    private void relax(Step step, double price) {
      meter.charge(30 + (long) step.needs.length * step.needs.length);
      double ready = dearestPair(step.needs, step.needs.length);
      if (ready + price == Double.POSITIVE_INFINITY || step.makes.length == 0) {
        return;
      }
      meter.charge(20 + 2L * costs.length * (2 + step.needs.length + step.makes.length));
      Arrays.setAll(alongside, q -> Math.max(ready, costs[q][q]));
      for (int p : step.needs) {
        double[] row = costs[p];
        for (int q = 0; q < row.length; q++) {
          alongside[q] = Math.max(alongside[q], row[q]);
        }
      }
      for (int q : step.undoes) {
        alongside[q] = Double.POSITIVE_INFINITY;
      }
      for (int q : step.makes) {
        alongside[q] = ready;
      }
      for (int p : step.makes) {
        for (int q = 0; q < alongside.length; q++) {
          if (alongside[q] + price < costs[p][q]) {
            costs[p][q] = alongside[q] + price;
            costs[q][p] = costs[p][q];
            stepsSinceChange = 0;
          }
        }
      }
    }
  }
}
