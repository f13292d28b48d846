package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Observation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/**
 * Differences between agents that met the same interference, with percentile intervals from
 * resampling whole maps. Episodes on one map are alike, which the paper's tests ignore.
 */
public final class PairedBootstrap {
  private static final long SEED = 1;
  private static final int MOST_RESAMPLES = 5000;
  private static final int FEWEST_RESAMPLES = 400;
  private static final int MOST_DRAWS = 2_000_000;

  /** The mean difference over the trials that both agents ran, which lie on at least two maps. */
  public record Difference(Pair pair, int maps, int trials, Estimate estimate) {}

  /** One pair's differences, added up for each map. */
  private static final class Totals {
    final double[] sums;
    final int[] trials;

    Totals(int maps) {
      sums = new double[maps];
      trials = new int[maps];
    }
  }

  private PairedBootstrap() {}

  /** Compares agents on a measure. Episodes for which it is NaN are left out. */
  public static List<Difference> of(Dataset data, ToDoubleFunction<Observation> measure) {
    List<String> agents = data.agents();
    List<Pair> pairs = Pair.among(agents);
    // Sorted, so that the order of the rows does not change the draws.
    List<Dataset> maps = new ArrayList<>();
    new TreeMap<>(data.by(Observation::worldClass))
        .values()
        .forEach(rows -> maps.addAll(new TreeMap<>(rows.by(Observation::map)).values()));
    List<Totals> totals = pairs.stream().map(pair -> new Totals(maps.size())).toList();
    for (int map = 0; map < maps.size() && !pairs.isEmpty(); map++) {
      for (Dataset trial : maps.get(map).by(Observation::trial).values()) {
        add(totals, map, means(trial, agents, measure));
      }
    }
    List<Difference> differences = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i++) {
      resample(pairs.get(i), totals.get(i)).ifPresent(differences::add);
    }
    return differences;
  }

  /** A file without seeds has several episodes of an agent in a trial; they are averaged. */
  private static double[] means(
      Dataset trial, List<String> agents, ToDoubleFunction<Observation> measure) {
    double[] sums = new double[agents.size()];
    int[] counts = new int[agents.size()];
    for (Observation row : trial.rows()) {
      double value = measure.applyAsDouble(row);
      if (!Double.isNaN(value)) {
        int agent = agents.indexOf(row.agent());
        sums[agent] += value;
        counts[agent]++;
      }
    }
    Arrays.setAll(sums, agent -> sums[agent] / counts[agent]);
    return sums;
  }

  private static void add(List<Totals> totals, int map, double[] means) {
    int pair = 0;
    for (int j = 0; j < means.length; j++) {
      for (int i = j + 1; i < means.length; i++) {
        Totals total = totals.get(pair++);
        if (!Double.isNaN(means[i] - means[j])) {
          total.sums[map] += means[i] - means[j];
          total.trials[map]++;
        }
      }
    }
  }

  private static Optional<Difference> resample(Pair pair, Totals totals) {
    int[] maps =
        IntStream.range(0, totals.trials.length).filter(map -> totals.trials[map] > 0).toArray();
    if (maps.length < 2) {
      return Optional.empty();
    }
    var random = new SplittableRandom(SEED);
    double[] means =
        new double[Math.max(FEWEST_RESAMPLES, Math.min(MOST_RESAMPLES, MOST_DRAWS / maps.length))];
    for (int resample = 0; resample < means.length; resample++) {
      double sum = 0;
      long trials = 0;
      for (int draw = 0; draw < maps.length; draw++) {
        int map = maps[random.nextInt(maps.length)];
        sum += totals.sums[map];
        trials += totals.trials[map];
      }
      means[resample] = sum / trials;
    }
    Percentile percentile = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
    percentile.setData(means);
    int trials = Arrays.stream(totals.trials).sum();
    double mean = Arrays.stream(totals.sums).sum() / trials;
    var estimate = new Estimate(mean, percentile.evaluate(2.5), percentile.evaluate(97.5));
    return Optional.of(new Difference(pair, maps.length, trials, estimate));
  }
}
