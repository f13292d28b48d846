package dev.replan.report.statistics.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * Student's test of the mean of one difference for each map, made fit for few maps.
 *
 * <p>Skew adds an error of order 1/n to a two-sided t-test, and a few maps cannot show how skewed
 * they are. So the p-value is multiplied by 1 + 24/n, which holds the level for a skewness of 2.
 *
 * <p>A map with unsettled episodes has a range in place of a value, and the test answers for the
 * least favourable values in those ranges.
 */
public final class MapTest {
  private static final double SKEW_ALLOWANCE = 24;

  /** Less than this is what rounding leaves of a mean of zero. */
  private static final double ROUNDING = 1e-12;

  /** What one map's difference may be. */
  public record Span(double least, double most) {}

  private record Sample(double mean, double error) {}

  private final int maps;
  private final List<Sample> extremes = new ArrayList<>(1);

  /**
   * Takes at least two maps.
   *
   * @param grain what one episode adds to a map's difference. Maps that agree exactly do so by
   *     luck, so their spread counts as if one of them had differed by this much
   */
  public MapTest(List<Span> spans, double grain) {
    maps = spans.size();
    List<Span> descending =
        spans.stream()
            .sorted(
                Comparator.comparingDouble((Span span) -> -span.least() - span.most())
                    .thenComparingDouble(Span::least))
            .toList();
    double centre = descending.get(maps / 2).least();
    double sum = 0;
    double squares = 0;
    for (Span span : descending) {
      sum += span.least() - centre;
      squares += square(span.least() - centre);
    }
    add(centre, sum, squares, grain);
    // For any mean, the spread is largest when the highest maps are the ones at their upper ends.
    for (Span span : descending) {
      if (span.most() > span.least()) {
        sum += span.most() - span.least();
        squares += square(span.most() - centre) - square(span.least() - centre);
        add(centre, sum, squares, grain);
      }
    }
  }

  /** Returns the two-sided p-value. The allowance for skew may take it above 1. */
  public double p() {
    double side = Math.signum(extremes.get(0).mean());
    double t = Double.POSITIVE_INFINITY;
    for (Sample sample : extremes) {
      double lead = side * sample.mean();
      t = Math.min(t, lead < ROUNDING ? 0 : lead / sample.error());
    }
    return allowance(maps) * (t == 0 ? 1 : 2 * student(maps).cumulativeProbability(-t));
  }

  /** Returns the differences that the test does not reject at a level. */
  public Span interval(double level) {
    double t = critical(maps, level);
    return new Span(
        extremes.stream().mapToDouble(s -> s.mean() - t * s.error()).min().orElseThrow(),
        extremes.stream().mapToDouble(s -> s.mean() + t * s.error()).max().orElseThrow());
  }

  /**
   * Returns by how many standard errors a true difference must stand out to be found with some
   * chance.
   */
  public static double errorsToFind(int maps, double level, double chance) {
    return critical(maps, level) + student(maps).inverseCumulativeProbability(chance);
  }

  private static double critical(int maps, double level) {
    return -student(maps).inverseCumulativeProbability(level / allowance(maps) / 2);
  }

  private void add(double centre, double sum, double squares, double grain) {
    double spread = Math.max(square(grain), squares - sum * sum / maps);
    extremes.add(new Sample(centre + sum / maps, Math.sqrt(spread / (maps - 1) / maps)));
  }

  private static double allowance(int maps) {
    return 1 + SKEW_ALLOWANCE / maps;
  }

  private static TDistribution student(int maps) {
    return new TDistribution(null, maps - 1);
  }

  private static double square(double value) {
    return value * value;
  }
}
