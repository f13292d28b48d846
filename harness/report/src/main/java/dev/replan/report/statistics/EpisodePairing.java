package dev.replan.report.statistics;

import dev.replan.lab.breakeven.Ladder;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the episodes of named sets, such as each agent's, and gives the verdicts on them. Episodes
 * that differ in class, map, condition, time-out or rules are never paired.
 */
public final class EpisodePairing {
  private final SortedMap<String, Dataset> sets;
  private final Optional<Ladder> ladder;
  private final Matches byTrial;
  private final Map<List<?>, List<Matches.Scored>> successes = new HashMap<>();
  private @Nullable Matches byCircumstances;

  /** Takes parts of one {@link Dataset}, none of them empty. */
  public EpisodePairing(SortedMap<String, Dataset> sets) {
    this.sets = sets;
    ladder = Ladder.among(sets.keySet());
    byTrial = new Matches(sets, true);
  }

  public Verdicts verdicts(Score score) {
    Map<String, List<Matches.Scored>> trials = new HashMap<>();
    Map<String, List<Matches.Scored>> circumstances = new HashMap<>();
    Map<Pair, Optional<PairedLead>> leads = new LinkedHashMap<>();
    for (Pair pair : Pair.among(List.copyOf(sets.keySet()))) {
      // Sets that did not share their interference still compare map by map.
      leads.put(
          pair,
          lead(byTrial, trials, pair, score)
              .or(() -> lead(byCircumstances(), circumstances, pair, score)));
    }
    Map<String, Double> merits = new TreeMap<>();
    sets.forEach(
        (name, rows) ->
            merits.put(
                name,
                score.direction() * Arrays.stream(rows.values(score.value())).average().orElse(0)));
    // Verdicts outlive a pairing, and must not keep its matches in memory.
    SortedMap<String, Dataset> named = sets;
    return new Verdicts(
        merits, leads, score.direction(), this::weight, pair -> obstacle(named, pair));
  }

  private static Optional<PairedLead> lead(
      Matches matches, Map<String, List<Matches.Scored>> scored, Pair pair, Score score) {
    return matches.lead(
        scored.computeIfAbsent(pair.first(), set -> matches.score(set, score)),
        scored.computeIfAbsent(pair.second(), set -> matches.score(set, score)),
        score);
  }

  /** Takes two sets whose verdict on success has a lead. */
  Scatter scatter(Pair pair, PairedLead lead) {
    boolean shared = lead.evidence().sharedSeeds();
    Matches matches = shared ? byTrial : byCircumstances();
    Function<String, List<Matches.Scored>> scored =
        set ->
            successes.computeIfAbsent(
                List.of(set, shared), any -> matches.score(set, Score.SUCCESS));
    return Scatter.of(scored.apply(pair.first()), scored.apply(pair.second()));
  }

  private Matches byCircumstances() {
    if (byCircumstances == null) {
      byCircumstances = new Matches(sets, false);
    }
    return byCircumstances;
  }

  /**
   * Returns a pair's share of the error rate. A break-even run asks first whether free calls beat
   * the rival, then which latencies do, and hardly how two latencies compare.
   */
  double weight(Pair pair) {
    List<String> both = List.of(pair.first(), pair.second());
    return ladder
        .filter(found -> both.contains(found.rival()))
        .map(found -> Math.pow(found.latencies().size(), both.contains(found.rung(0)) ? 2 : 1))
        .orElse(1.0);
  }

  /** Says why two sets have no pair. */
  private static String obstacle(SortedMap<String, Dataset> sets, Pair pair) {
    if (!share(sets, pair, row -> List.of(row.worldClass(), row.map()))) {
      return "they ran on different maps or in different classes";
    }
    if (!share(sets, pair, row -> List.of(row.worldClass(), row.map(), row.levels()))) {
      return "they ran under different conditions";
    }
    if (!share(
        sets, pair, row -> List.of(row.worldClass(), row.map(), row.levels(), row.timeout()))) {
      return "they ran with different time-outs";
    }
    return share(sets, pair, EpisodeRow::circumstances)
        ? "their episodes give no values to compare"
        : "they ran under different rules, or on different maps of one name";
  }

  private static boolean share(
      SortedMap<String, Dataset> sets, Pair pair, Function<EpisodeRow, Object> key) {
    return !Collections.disjoint(
        Objects.requireNonNull(sets.get(pair.first())).by(key).keySet(),
        Objects.requireNonNull(sets.get(pair.second())).by(key).keySet());
  }
}
