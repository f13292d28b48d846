package dev.replan.lab.batch;

import dev.replan.config.Names;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import dev.replan.worlds.episode.EpisodeResult;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the episodes of a store come to. */
public final class Results {
  private final Summary summary = new Summary();
  private final Map<String, Trouble> errors = new LinkedHashMap<>();
  private final Map<String, Trouble> failedCalls = new LinkedHashMap<>();
  private long episodes;

  /** How often something went wrong for one agent, and the first time that it did. */
  private record Trouble(long count, long firstEpisode, String firstReason) {
    Trouble plus(Trouble later) {
      return new Trouble(count + later.count, firstEpisode, firstReason);
    }

    String describe(String agent, String one, String many) {
      return "agent %s: %s %s; the first, in episode %s: %s"
          .formatted(Names.quote(agent), count, count == 1 ? one : many, firstEpisode, firstReason);
    }
  }

  private Results() {}

  /** Writes {@code episodes.csv}, and sums the episodes up on the way. */
  public static Results export(RunStore store) throws IOException {
    Results results = new Results();
    EpisodesCsv.publish(store, results::add);
    return results;
  }

  /** Sums the episodes up, and writes nothing. */
  public static Results of(RunStore store) {
    Results results = new Results();
    store.forEach(results::add);
    return results;
  }

  public Summary summary() {
    return summary;
  }

  public long episodes() {
    return episodes;
  }

  /** Returns a line for each agent that has episodes which ended in an error. */
  public List<String> errors() {
    return describe(errors, "episode ended in an error", "episodes ended in an error");
  }

  /** Returns a line for each agent whose planner failed. Such episodes are unsettled. */
  public List<String> failedCalls() {
    return describe(
        failedCalls,
        "episode is unsettled, as a planner call failed",
        "episodes are unsettled, as planner calls failed");
  }

  private static List<String> describe(Map<String, Trouble> troubles, String one, String many) {
    return troubles.entrySet().stream()
        .map(t -> t.getValue().describe(t.getKey(), one, many))
        .toList();
  }

  private void add(StoredEpisode episode, long number) {
    String agent = episode.key().agent();
    EpisodeResult result = episode.result();
    episodes++;
    summary.add(agent, episode.key().className(), result);
    if (episode.isError()) {
      errors.merge(agent, new Trouble(1, number, result.problem()), Trouble::plus);
    } else if (episode.isUnsettled()) {
      failedCalls.merge(agent, new Trouble(1, number, result.problem()), Trouble::plus);
    }
  }
}
