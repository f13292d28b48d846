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

  private final Map<List<String>, Cell> cells = new HashMap<>();

  /** The episodes of one agent in one class. Errors are counted apart from the rest. */
  public static final class Cell {
    private final SummaryStatistics times = new SummaryStatistics();
    private long episodes;
    private long errors;

    public long episodes() {
      return episodes;
    }

    public long errors() {
      return errors;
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
    for (String column : List.of(className, ALL)) {
      Cell cell = cell(agent, column);
      if (result.outcome() == Outcome.ERROR) {
        cell.errors++;
      } else {
        cell.episodes++;
      }
      if (result.success()) {
        cell.times.addValue(result.elapsed());
      }
    }
  }

  public Cell cell(String agent, String className) {
    return cells.computeIfAbsent(List.of(agent, className), key -> new Cell());
  }
}
