package dev.replan.report.breakeven;

import dev.replan.lab.breakeven.Ladder;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Observation;
import dev.replan.report.statistics.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * The latency at which the rival catches up in a set of episodes.
 *
 * @param trials the streams of interference that every agent met
 * @param leads the planning agent's success rate less the rival's, at each latency
 * @param latency in seconds: 0 for never ahead, infinite for ahead at the longest latency
 * @param outlastsTimeout whether at the longest latency no call can end in time
 */
public record BreakEven(int trials, List<Double> leads, Estimate latency, boolean outlastsTimeout) {
  private static final long SEED = 1;
  private static final int MOST_RESAMPLES = 1000;
  private static final int FEWEST_RESAMPLES = 200;
  private static final int MOST_DRAWS = 2_000_000;
  private static final double TAIL = 0.025;

  /** Returns nothing if no trial has been run by every agent of the ladder. */
  public static Optional<BreakEven> of(Ladder ladder, Dataset episodes) {
    List<List<int[]>> maps = leadsByMap(ladder, episodes);
    int trials = maps.stream().mapToInt(List::size).sum();
    if (trials == 0) {
      return Optional.empty();
    }
    // A call that outlasts the time-out is no worse for being longer still. NaN is no time-out.
    double timeout = episodes.rows().stream().mapToDouble(Observation::timeout).max().orElseThrow();
    List<Double> latencies =
        ladder.latencies().stream().map(rung -> rung > timeout ? timeout : rung).toList();
    double[] sums = new double[latencies.size()];
    maps.forEach(map -> map.forEach(trial -> add(trial, sums)));
    double value = Crossing.of(latencies, sums);
    // One trial says nothing about the spread.
    Estimate latency =
        trials == 1
            ? new Estimate(value, 0, Double.POSITIVE_INFINITY)
            : resample(latencies, maps, trials, value);
    return Optional.of(
        new BreakEven(
            trials,
            Arrays.stream(sums).map(sum -> sum / trials).boxed().toList(),
            latency,
            timeout <= ladder.longest()));
  }

  /** Draws maps, and then trials within each, since episodes on one map are alike. */
  private static Estimate resample(
      List<Double> latencies, List<List<int[]>> maps, int trials, double value) {
    var random = new SplittableRandom(SEED);
    int count = Math.max(FEWEST_RESAMPLES, Math.min(MOST_RESAMPLES, MOST_DRAWS / trials));
    double[] crossings = new double[count];
    for (int resample = 0; resample < count; resample++) {
      double[] sums = new double[latencies.size()];
      for (int draw = 0; draw < maps.size(); draw++) {
        List<int[]> map = maps.get(random.nextInt(maps.size()));
        for (int i = 0; i < map.size(); i++) {
          add(map.get(random.nextInt(map.size())), sums);
        }
      }
      crossings[resample] = Crossing.of(latencies, sums);
    }
    Arrays.sort(crossings);
    int cut = (int) (TAIL * count);
    return new Estimate(
        value, Math.min(value, crossings[cut]), Math.max(value, crossings[count - 1 - cut]));
  }

  /** Returns each trial's lead at each latency, sorted so that the rows' order does not matter. */
  private static List<List<int[]>> leadsByMap(Ladder ladder, Dataset episodes) {
    List<String> rungs = ladder.rungs();
    Map<List<String>, List<int[]>> maps =
        new TreeMap<>(
            Comparator.<List<String>, String>comparing(map -> map.get(0))
                .thenComparing(map -> map.get(1)));
    episodes
        .by(Observation::trial)
        .forEach(
            (trial, rows) -> {
              Map<String, Integer> wins = new HashMap<>();
              rows.rows().forEach(row -> wins.put(row.agent(), row.success() ? 1 : 0));
              Integer rival = wins.get(ladder.rival());
              if (rival != null && wins.keySet().containsAll(rungs)) {
                maps.computeIfAbsent(
                        List.of(trial.worldClass(), trial.map()), map -> new ArrayList<>())
                    .add(rungs.stream().mapToInt(r -> wins.getOrDefault(r, 0) - rival).toArray());
              }
            });
    maps.values().forEach(map -> map.sort(Arrays::compare));
    return List.copyOf(maps.values());
  }

  private static void add(int[] trial, double[] sums) {
    for (int rung = 0; rung < sums.length; rung++) {
      sums[rung] += trial[rung];
    }
  }
}
