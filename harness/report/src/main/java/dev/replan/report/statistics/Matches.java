package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.statistics.model.MapTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Sets of episodes, each sorted by a key, so that two sets are matched in one pass. */
final class Matches {
  /**
   * One set's episodes with one key. A cell is a map under one condition. The weight counts copies
   * once.
   */
  record Bunch(int key, int map, int cell, List<EpisodeRow> rows, double weight, int unsettled) {}

  /**
   * A bunch's mean score, what the unsettled episodes could have made of it, and the highest score.
   */
  record Scored(Bunch bunch, double value, double least, double most, double limit) {}

  /** Sums over the matched bunches of one map. */
  private static final class MapSums {
    int bunches;
    double first;
    double second;
    double least;
    double most;
  }

  private final Map<String, List<Bunch>> sets = new HashMap<>();
  private final int mapCount;
  private final boolean sharedSeeds;

  /** Matches by trial if seeds are shared, and otherwise by circumstances alone. */
  Matches(Map<String, Dataset> episodes, boolean sharedSeeds) {
    this.sharedSeeds = sharedSeeds;
    Map<Integer, Integer> maps = new HashMap<>();
    episodes.forEach((name, data) -> sets.put(name, bunches(data, maps)));
    mapCount = maps.size();
  }

  private List<Bunch> bunches(Dataset data, Map<Integer, Integer> maps) {
    int[] copies = data.copyCounts();
    // A key above a row's position, so that one sort of numbers groups the rows.
    long[] order = new long[data.size()];
    Arrays.setAll(order, i -> (long) key(data, data.rows().get(i)) << Integer.SIZE | i);
    Arrays.sort(order);
    List<Bunch> bunches = new ArrayList<>();
    int next = 0;
    while (next < order.length) {
      int key = (int) (order[next] >> Integer.SIZE);
      List<EpisodeRow> rows = new ArrayList<>(1);
      double weight = 0;
      int unsettled = 0;
      while (next < order.length && order[next] >> Integer.SIZE == key) {
        int position = (int) order[next++];
        EpisodeRow row = data.rows().get(position);
        rows.add(row);
        weight += 1.0 / copies[position];
        unsettled += row.unsettled() ? 1 : 0;
      }
      int map = maps.computeIfAbsent(data.mapOf(rows.get(0)), any -> maps.size());
      bunches.add(
          new Bunch(
              key, map, data.circumstancesOf(rows.get(0)), List.copyOf(rows), weight, unsettled));
    }
    return bunches;
  }

  private int key(Dataset data, EpisodeRow row) {
    return sharedSeeds ? data.trialOf(row) : data.circumstancesOf(row);
  }

  /** Scores a set. Episodes that give no score are left out. */
  List<Scored> score(String set, Score score) {
    List<Scored> scored = new ArrayList<>();
    for (Bunch bunch : Objects.requireNonNull(sets.get(set))) {
      double value = 0;
      double least = 0;
      double most = 0;
      int count = 0;
      for (EpisodeRow row : bunch.rows()) {
        double own = score.value().applyAsDouble(row);
        if (!Double.isNaN(own)) {
          count++;
          value += own;
          least += row.unsettled() ? score.least().applyAsDouble(row) : own;
          most += row.unsettled() ? score.most().applyAsDouble(row) : own;
        }
      }
      if (count > 0) {
        double limit = score.most().applyAsDouble(bunch.rows().get(0));
        scored.add(new Scored(bunch, value / count, least / count, most / count, limit));
      }
    }
    return scored;
  }

  /** Returns nothing if the two sets have no key in common. */
  Optional<PairedLead> lead(List<Scored> first, List<Scored> second, Score score) {
    var tally = new Overlap(score);
    int i = 0;
    int j = 0;
    while (i < first.size() && j < second.size()) {
      int order = Integer.compare(first.get(i).bunch().key(), second.get(j).bunch().key());
      if (order == 0) {
        tally.add(first.get(i++), second.get(j++));
      } else {
        tally.leaveOut(order < 0 ? first.get(i++) : second.get(j++));
      }
    }
    first.subList(i, first.size()).forEach(tally::leaveOut);
    second.subList(j, second.size()).forEach(tally::leaveOut);
    return tally.pairs == 0 ? Optional.empty() : Optional.of(tally.lead());
  }

  /** What two sets have in common, added up. */
  private final class Overlap {
    private final Score score;
    private final MapSums[] maps = new MapSums[mapCount];
    private int pairs;
    private double distinct;
    private int unsettled;
    private int unpaired;
    private double largest;
    private double limit;

    Overlap(Score score) {
      this.score = score;
      Arrays.setAll(maps, map -> new MapSums());
    }

    void add(Scored first, Scored second) {
      Bunch one = first.bunch();
      Bunch other = second.bunch();
      MapSums map = maps[one.map()];
      map.bunches++;
      map.first += first.value();
      map.second += second.value();
      map.least += first.least() - second.most();
      map.most += first.most() - second.least();
      int matched = Math.min(one.rows().size(), other.rows().size());
      pairs += matched;
      distinct += Math.min(matched, Math.max(one.weight(), other.weight()));
      unsettled += one.unsettled() + other.unsettled();
      largest = Math.max(largest, Math.abs(first.value() - second.value()));
      limit = Math.max(limit, first.limit());
    }

    void leaveOut(Scored alone) {
      unpaired += alone.bunch().rows().size();
    }

    PairedLead lead() {
      List<MapTest.Span> spans = new ArrayList<>();
      double first = 0;
      double second = 0;
      int higher = 0;
      int lower = 0;
      for (MapSums map : maps) {
        if (map.bunches > 0) {
          spans.add(new MapTest.Span(map.least / map.bunches, map.most / map.bunches));
          first += map.first / map.bunches;
          second += map.second / map.bunches;
          higher += map.first > map.second ? 1 : 0;
          lower += map.first < map.second ? 1 : 0;
        }
      }
      int count = spans.size();
      int different = (int) Math.max(count, Math.round(distinct));
      double grain = Math.max(score.step(), largest) * count / different;
      return new PairedLead(
          first / count,
          second / count,
          score.direction() == 0 ? Double.POSITIVE_INFINITY : Math.max(limit, largest),
          new PairedLead.Evidence(
              count, higher, lower, pairs, different, unsettled, unpaired, sharedSeeds),
          count < PairedLead.FEWEST_MAPS
              ? Optional.empty()
              : Optional.of(new MapTest(spans, grain)));
    }
  }
}
