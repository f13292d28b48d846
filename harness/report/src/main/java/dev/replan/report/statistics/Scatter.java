package dev.replan.report.statistics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Why the maps' differences in success are not all the same.
 *
 * @param total the variance of one map's difference; 0 with one map
 * @param chance the part of it that is the luck of the episodes, which repeats average out; NaN if
 *     no map has two pairs
 * @param repeats the most pairs that a map has under one condition
 */
record Scatter(double total, double chance, int repeats) {
  /** The count, mean and variance of some differences. */
  private static final class Moments {
    int count;
    double sum;
    double squares;

    void add(double value) {
      count++;
      sum += value;
      squares += value * value;
    }

    double variance() {
      return count < 2 ? Double.NaN : Math.max(0, squares - sum * sum / count) / (count - 1);
    }
  }

  /** One map's differences, together and by condition. */
  private static final class OneMap {
    final Moments all = new Moments();
    final Map<Integer, Moments> cells = new HashMap<>();
    double unshared;
    int repeats;

    void add(Matches.Scored one, Matches.Scored other) {
      double difference = one.value() - other.value();
      all.add(difference);
      Moments cell = cells.computeIfAbsent(one.bunch().cell(), any -> new Moments());
      cell.add(difference);
      unshared += varianceOfRate(one) + varianceOfRate(other);
      repeats = Math.max(repeats, cell.count * one.bunch().rows().size());
    }

    /**
     * Conditions differ by design and not by luck, so repeats are the better guide where there are
     * any.
     */
    double chance() {
      double within =
          cells.values().stream().mapToDouble(cell -> cell.count * cell.variance()).sum();
      double sum = Double.isNaN(within) ? unshared : within;
      return (Double.isNaN(sum) ? all.variance() : sum / all.count) / all.count;
    }

    /** Agents that share no seeds are matched by their rates, and not by single episodes. */
    private static double varianceOfRate(Matches.Scored rate) {
      int episodes = rate.bunch().rows().size();
      return episodes < 2 ? Double.NaN : rate.value() * (1 - rate.value()) / (episodes - 1);
    }
  }

  /** Takes two lists in the order of their keys, with at least one key in common. */
  static Scatter of(List<Matches.Scored> first, List<Matches.Scored> second) {
    Map<Integer, OneMap> maps = new TreeMap<>();
    int next = 0;
    for (Matches.Scored one : first) {
      while (next < second.size() && second.get(next).bunch().key() < one.bunch().key()) {
        next++;
      }
      if (next < second.size() && second.get(next).bunch().key() == one.bunch().key()) {
        maps.computeIfAbsent(one.bunch().map(), any -> new OneMap()).add(one, second.get(next));
      }
    }
    var means = new Moments();
    maps.values().forEach(map -> means.add(map.all.sum / map.all.count));
    return new Scatter(
        maps.size() < 2 ? 0 : means.variance(),
        maps.values().stream()
            .mapToDouble(OneMap::chance)
            .filter(Double::isFinite)
            .average()
            .orElse(Double.NaN),
        maps.values().stream().mapToInt(map -> map.repeats).max().orElseThrow());
  }
}
