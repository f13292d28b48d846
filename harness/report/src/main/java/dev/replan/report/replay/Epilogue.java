package dev.replan.report.replay;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.report.section.Words;
import dev.replan.worlds.Measure;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Outcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How a replay ended, in words.
 *
 * @param summary the outcome and the counts, with times as {@code episodes.csv} has them
 * @param measures the world's own, such as "fuel 3 l"
 * @param whyLost empty after a win
 * @param problem the error, or why the first planner call failed, as it was when the episode ran
 * @param mismatch how and why the end differs from the stored row, if it does
 */
public record Epilogue(
    Outcome outcome,
    String summary,
    List<String> measures,
    String whyLost,
    String problem,
    Optional<String> mismatch) {

  static Epilogue of(Replay replay, EpisodeResult result, String whyLost) {
    EpisodeResult stored = replay.stored();
    return new Epilogue(
        result.outcome(),
        summary(result),
        measures(replay.world(), result.measures()),
        whyLost,
        stored.problem().isEmpty() ? result.problem() : stored.problem(),
        mismatch(replay, result));
  }

  private static Optional<String> mismatch(Replay replay, EpisodeResult result) {
    // A world may have gained or lost measures since the run.
    Set<String> shared = new HashSet<>(result.measures().keySet());
    shared.retainAll(replay.stored().measures().keySet());
    String then = figures(replay.stored(), result, shared);
    String now = figures(result, replay.stored(), shared);
    if (then.equals(now)) {
      return Optional.empty();
    }
    return Optional.of(
        "episode %d is stored as '%s', but replays as '%s'; %s"
            .formatted(replay.number(), then, now, replay.whyDifferent()));
  }

  /** Returns the summary, and those further figures in which another result differs. */
  private static String figures(EpisodeResult result, EpisodeResult other, Set<String> measures) {
    var words = new StringBuilder(summary(result));
    EpisodeResult.CallCounts calls = result.calls();
    if (calls.total() == other.calls().total() && !calls.equals(other.calls())) {
      words.append(
          ", calls with no plan %d, given up %d, failed %d"
              .formatted(calls.unsolvable(), calls.gaveUp(), calls.failed()));
    }
    for (String name : measures.stream().sorted().toList()) {
      String value = rounded(result.measures().getOrDefault(name, 0.0));
      if (!value.equals(rounded(other.measures().getOrDefault(name, 0.0)))) {
        words.append(", ").append(name).append(' ').append(value);
      }
    }
    return words.toString();
  }

  private static List<String> measures(World world, Map<String, Double> values) {
    List<String> words = new ArrayList<>();
    for (Measure measure : world.measures()) {
      Double value = values.get(measure.name());
      if (value != null) {
        words.add((measure.name() + " " + rounded(value) + " " + measure.unit()).strip());
      }
    }
    return words;
  }

  private static String summary(EpisodeResult result) {
    List<String> counts = new ArrayList<>(List.of(Words.count(result.actions(), "action")));
    if (result.calls().total() + result.droppedPlans() > 0 || result.deliberation() > 0) {
      counts.add(Words.count(result.calls().total(), "planner call"));
      counts.add(Words.count(result.droppedPlans(), "dropped plan"));
      counts.add(rounded(result.deliberation()) + " s of thinking");
    }
    return "%s at %s s, after %s"
        .formatted(Names.of(result.outcome()), rounded(result.elapsed()), Words.list(counts));
  }

  private static String rounded(double value) {
    return Quantities.plain(Math.rint(value * 1e6) / 1e6);
  }
}
