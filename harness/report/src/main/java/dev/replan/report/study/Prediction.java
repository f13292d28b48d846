package dev.replan.report.study;

import dev.replan.report.statistics.Estimate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * A straight line that is fitted to every other domain, from the first, and checked on the rest.
 *
 * @param fit the share of the fitted domains' variance that it explains
 * @param error its root mean square error on the others
 * @param errorOfMean the same for predicting the fitted domains' mean everywhere
 * @param skill the share of that guess's squared error which it removes. The interval is a
 *     percentile bootstrap over the checked domains, with the line held fixed
 */
record Prediction(
    double intercept, double slope, double fit, double error, double errorOfMean, Estimate skill) {
  private static final int RESAMPLES = 4000;

  /** Stands in for no error at all, so that two perfect guesses are equally good. */
  private static final double TINY = 1e-12;

  /** One domain's property, and the lead to predict. */
  record Observation(double x, double y) {}

  private record SquaredErrors(double ofLine, double ofMean) {}

  static boolean isFitted(int index) {
    return index % 2 == 0;
  }

  static Prediction of(List<Observation> domains) {
    List<Observation> fitted = half(domains, true);
    SimpleRegression line = new SimpleRegression();
    fitted.forEach(domain -> line.addData(domain.x(), domain.y()));
    double mean = fitted.stream().mapToDouble(Observation::y).average().orElseThrow();
    // A property that does not vary has no slope, and predicts the mean.
    double slope = Double.isNaN(line.getSlope()) ? 0 : line.getSlope();
    double intercept = slope == 0 ? mean : line.getIntercept();
    List<SquaredErrors> errors =
        half(domains, false).stream()
            .map(
                domain ->
                    new SquaredErrors(
                        Math.pow(domain.y() - intercept - slope * domain.x(), 2),
                        Math.pow(domain.y() - mean, 2)))
            .toList();
    return new Prediction(
        intercept,
        slope,
        slope == 0 ? 0 : line.getRSquare(),
        Math.sqrt(errors.stream().mapToDouble(SquaredErrors::ofLine).average().orElseThrow()),
        Math.sqrt(errors.stream().mapToDouble(SquaredErrors::ofMean).average().orElseThrow()),
        bootstrap(errors));
  }

  double at(double x) {
    return intercept + slope * x;
  }

  private static List<Observation> half(List<Observation> domains, boolean fitted) {
    return IntStream.range(0, domains.size())
        .filter(index -> isFitted(index) == fitted)
        .mapToObj(domains::get)
        .toList();
  }

  private static Estimate bootstrap(List<SquaredErrors> errors) {
    Random random = new Random(1);
    double[] skills = new double[RESAMPLES];
    for (int i = 0; i < RESAMPLES; i++) {
      skills[i] =
          skill(random.ints(errors.size(), 0, errors.size()).mapToObj(errors::get).toList());
    }
    Percentile percentile = new Percentile();
    return new Estimate(
        skill(errors), percentile.evaluate(skills, 2.5), percentile.evaluate(skills, 97.5));
  }

  private static double skill(List<SquaredErrors> errors) {
    double ofLine = errors.stream().mapToDouble(SquaredErrors::ofLine).sum();
    double ofMean = errors.stream().mapToDouble(SquaredErrors::ofMean).sum();
    return 1 - (ofLine + TINY) / (ofMean + TINY);
  }
}
