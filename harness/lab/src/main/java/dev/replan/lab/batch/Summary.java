package dev.replan.lab.batch;

import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Outcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** Success rates and times by agent and class, for the terminal. */
public final class Summary {
  /** The class name of the total over classes. */
  public static final String ALL = "all";

  private final Map<List<String>, AgentTotals> cells = new HashMap<>();

  /** The episodes of one agent in one class. An error is a loss. */
  public static final class AgentTotals {
    private final SummaryStatistics times = new SummaryStatistics();
    private long episodes;
    private long errors;
    private long unsettled;

    public long episodes() {
      return episodes;
    }

    public long errors() {
      return errors;
    }

    /** Returns the episodes in which a planner call failed. */
    public long unsettled() {
      return unsettled;
    }

    public long successes() {
      return times.getN();
    }

    /** Returns NaN if there is no episode. */
    public double rate() {
      return (double) successes() / episodes;
    }

    /** Returns NaN if there is no success. */
    public double meanTime() {
      return times.getMean();
    }

    public double timeDeviation() {
      return times.getStandardDeviation();
    }
  }

  public void add(String agent, String className, EpisodeResult result) {
    for (AgentTotals cell : List.of(cell(agent, className), total(agent))) {
      cell.episodes++;
      cell.errors += result.outcome() == Outcome.ERROR ? 1 : 0;
      cell.unsettled += result.calls().failed() > 0 ? 1 : 0;
      if (result.success()) {
        cell.times.addValue(result.elapsed());
      }
    }
  }

  /** Returns the episodes of an agent in all classes, even if one of them is named "all". */
  public AgentTotals total(String agent) {
    return cells.computeIfAbsent(List.of(agent), key -> new AgentTotals());
  }

  public AgentTotals cell(String agent, String className) {
    return cells.computeIfAbsent(List.of(agent, className), key -> new AgentTotals());
  }
}
