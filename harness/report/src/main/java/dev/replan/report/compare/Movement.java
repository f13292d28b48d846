package dev.replan.report.compare;

import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.PairedLead;
import dev.replan.report.statistics.model.MapTest;
import dev.replan.report.statistics.model.SignFlipTest;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * How one yardstick moved over some pairs.
 *
 * @param change after less before, with its 95% interval; the bounds are NaN if there is only one
 *     unit
 * @param p one-sided, for the side on which the change is; not adjusted
 * @param reach the change that there would be if every pair had moved the same way
 * @param worse the pairs that got worse
 * @param better those that got better
 * @param units the independent observations: pairs, with copies counted once, or maps that were
 *     drawn anew
 */
record Movement(
    Yardstick yardstick,
    double before,
    double after,
    Estimate change,
    double p,
    double reach,
    int pairs,
    int worse,
    int better,
    int units) {
  private static final double ROUNDING = 1e-9;

  /** The pairs that share their luck, added up. */
  private static final class Unit {
    double sum;
    int pairs;
  }

  /**
   * Returns nothing if no pair has both values.
   *
   * @param drift by how much every pair may have moved although the runs are equal; the test is of
   *     what goes beyond it
   */
  static Optional<Movement> of(
      Yardstick yardstick,
      List<EpisodePair> all,
      Function<EpisodePair, Object> unitOf,
      boolean byMaps,
      double drift) {
    Map<Object, Unit> units = new LinkedHashMap<>();
    double reach = 0;
    double before = 0;
    double after = 0;
    int pairs = 0;
    int worse = 0;
    int better = 0;
    for (EpisodePair pair : all) {
      double old = yardstick.of(pair, pair.before());
      double next = yardstick.of(pair, pair.after());
      if (!Double.isNaN(next - old)) {
        Unit unit = units.computeIfAbsent(unitOf.apply(pair), any -> new Unit());
        unit.sum += next - old;
        unit.pairs++;
        reach += Math.abs(next - old);
        before += old;
        after += next;
        pairs++;
        worse += yardstick.harm() * (next - old) > ROUNDING ? 1 : 0;
        better += yardstick.harm() * (next - old) < -ROUNDING ? 1 : 0;
      }
    }
    if (pairs == 0) {
      return Optional.empty();
    }
    double step = yardstick.isShare() ? 100 : 0;
    Estimate change = estimate(units.values(), pairs, step);
    double explained = Math.copySign(Math.min(drift, Math.abs(change.value())), change.value());
    units.values().forEach(unit -> unit.sum -= explained * unit.pairs);
    double p =
        byMaps
            ? overMaps(units.values(), pairs, step)
            : SignFlipTest.oneSided(
                units.values().stream().mapToDouble(unit -> unit.sum).toArray());
    return Optional.of(
        new Movement(
            yardstick,
            before / pairs,
            after / pairs,
            yardstick.isShare() ? change.within(-100, 100) : change,
            p,
            reach / pairs,
            pairs,
            worse,
            better,
            units.size()));
  }

  /** Returns the change, with a positive sign if it is for the worse. */
  double harm() {
    return yardstick.harm() * change.value();
  }

  boolean moved() {
    return worse + better > 0;
  }

  /**
   * Student's interval for clustered pairs. The spread counts as at least that of one pair
   * differing by a step.
   */
  private static Estimate estimate(Collection<Unit> units, int pairs, double step) {
    double mean = units.stream().mapToDouble(unit -> unit.sum).sum() / pairs;
    int count = units.size();
    if (count < 2) {
      return new Estimate(mean, Double.NaN, Double.NaN);
    }
    double squares =
        units.stream().mapToDouble(unit -> Math.pow(unit.sum - mean * unit.pairs, 2)).sum();
    double error = Math.sqrt(Math.max(squares, step * step) * count / (count - 1)) / pairs;
    double half = new TDistribution(null, count - 1).inverseCumulativeProbability(0.975) * error;
    return new Estimate(mean, mean - half, mean + half);
  }

  /**
   * Maps that were drawn anew differ by more than their episodes' luck, which the verdicts' test
   * allows for.
   */
  private static double overMaps(Collection<Unit> maps, int pairs, double step) {
    if (maps.size() < PairedLead.FEWEST_MAPS) {
      return 1;
    }
    List<MapTest.Span> spans =
        maps.stream()
            .map(map -> new MapTest.Span(map.sum / map.pairs, map.sum / map.pairs))
            .toList();
    double largest = spans.stream().mapToDouble(span -> Math.abs(span.most())).max().orElseThrow();
    return new MapTest(spans, Math.max(step, largest) * maps.size() / pairs).p() / 2;
  }
}
