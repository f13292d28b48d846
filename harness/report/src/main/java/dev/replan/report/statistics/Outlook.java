package dev.replan.report.statistics;

import dev.replan.report.statistics.model.MapTest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * What an open verdict could have found, and what would settle it. To find a difference is to name
 * its winner in four runs of five.
 *
 * @param detectable the least difference in success that the run could have found; none if it could
 *     have found none
 * @param target the difference that the advice is for: the one that was seen, or one point if that
 *     is more
 * @param mapsNeeded how many maps would find the target with as many repeats as now
 * @param repeatsNeeded how many repeats would find it on as many maps as now; none if no number
 *     would
 */
public record Outlook(
    Pair pair,
    PairedLead lead,
    int repeats,
    OptionalDouble detectable,
    double target,
    OptionalInt mapsNeeded,
    OptionalInt repeatsNeeded) {
  private static final double POWER = 0.8;
  private static final double LEAST_TARGET = 0.01;

  /** Round numbers, since the advice is no more exact than their steps. */
  private static final int[] COUNTS =
      IntStream.of(1, 10, 100, 1000, 10_000)
          .flatMap(
              decade ->
                  IntStream.of(10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90)
                      .map(step -> step * decade / 10))
          .distinct()
          .toArray();

  static List<Outlook> of(Verdicts verdicts, EpisodePairing pairing) {
    List<Verdict> open =
        verdicts.all().stream()
            .filter(verdict -> verdict.winner().isEmpty() && verdict.lead().isPresent())
            .toList();
    // By Holm's method, the next verdict to be settled shares the error rate with those still open.
    double weights = open.stream().map(Verdict::pair).mapToDouble(pairing::weight).sum();
    Map<Double, Map<Integer, Double>> errors = new HashMap<>();
    List<Outlook> outlooks = new ArrayList<>();
    for (Verdict verdict : open) {
      PairedLead lead = verdict.lead().orElseThrow();
      double level = Verdicts.LEVEL * pairing.weight(verdict.pair()) / weights;
      var forecast =
          new Forecast(
              lead,
              pairing.scatter(verdict.pair(), lead),
              level,
              errors.computeIfAbsent(level, any -> new HashMap<>()));
      outlooks.add(forecast.outlook(verdict.pair()));
    }
    return outlooks;
  }

  /**
   * The power of the map test at other sizes. It keeps {@link MapTest#errorsToFind}, which is slow,
   * by maps.
   */
  private record Forecast(
      PairedLead lead, Scatter scatter, double level, Map<Integer, Double> errors) {
    Outlook outlook(Pair pair) {
      int maps = lead.evidence().maps();
      double target = Math.max(LEAST_TARGET, Math.abs(lead.difference()));
      boolean tested = lead.test().isPresent();
      return new Outlook(
          pair,
          lead,
          scatter.repeats(),
          tested ? detectable(maps) : OptionalDouble.empty(),
          target,
          IntStream.of(COUNTS)
              .filter(
                  more ->
                      more > maps
                          && more >= PairedLead.FEWEST_MAPS
                          && finds(target, more, variance(), 1))
              .findFirst(),
          IntStream.of(COUNTS)
              .filter(
                  more ->
                      tested
                          && more > scatter.repeats()
                          && findsByRepeats(target, (double) more / scatter.repeats()))
              .findFirst());
    }

    private OptionalDouble detectable(int maps) {
      double missed = 0;
      double found = 1;
      while (found - missed > 1e-4) {
        double size = (missed + found) / 2;
        if (finds(size, maps, variance(), 1)) {
          found = size;
        } else {
          missed = size;
        }
      }
      return found < 1 ? OptionalDouble.of(found) : OptionalDouble.empty();
    }

    /** Maps that happen to agree more than their luck allows will not do so again. */
    private double variance() {
      return scatter.chance() > scatter.total() ? scatter.chance() : scatter.total();
    }

    /**
     * Repeats leave what the maps differ by beyond their luck. Maps that seem to agree still get a
     * little of that.
     */
    private boolean findsByRepeats(double size, double times) {
      int maps = lead.evidence().maps();
      double lasting = Math.max(variance() - scatter.chance(), variance() / (2 * maps));
      boolean usesChance =
          scatter.chance() > 0 || lead.evidence().distinct() == lead.evidence().pairs();
      return usesChance && finds(size, maps, lasting + scatter.chance() / times, times);
    }

    /** A difference is made of episodes that flip, so it brings at least their variance with it. */
    private boolean finds(double size, int maps, double variance, double times) {
      double pairsOfMap = times * lead.evidence().distinct() / lead.evidence().maps();
      double least =
          Math.max(size * (1 - size) / pairsOfMap, 1 / (pairsOfMap * pairsOfMap * (maps - 1)));
      double needed =
          errors.computeIfAbsent(maps, count -> MapTest.errorsToFind(count, level, POWER));
      return size >= needed * Math.sqrt(Math.max(variance, least) / maps);
    }
  }
}
