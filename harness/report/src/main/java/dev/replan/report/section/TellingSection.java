package dev.replan.report.section;

import dev.replan.config.Shell;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Ending;
import dev.replan.report.dataset.Factor;
import dev.replan.report.dataset.Observation;
import dev.replan.report.statistics.Pair;
import dev.replan.report.table.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Episodes that show why agents differ, each with the command that replays it. */
public final class TellingSection {
  private final Dataset episodes;
  private final String folder;
  private final List<Block> blocks = new ArrayList<>();
  private final Set<Long> named = new HashSet<>();

  private TellingSection(Dataset episodes, String folder) {
    this.episodes = episodes.where(row -> row.episode() >= 0);
    this.folder = folder;
  }

  /** Takes the run's folder as a command should spell it. */
  public static Section of(Selection everything, String folder) {
    var section = new TellingSection(everything.withErrors(), folder);
    everything.rivals().ifPresent(section::duel);
    everything.rivals().map(Pair::reversed).ifPresent(section::duel);
    section.worstLoss(
        row -> row.thinking().droppedPlans(),
        row -> "dropped " + Words.count(row.thinking().droppedPlans(), "plan") + " and lost");
    section.worstLoss(
        row -> row.thinking().seconds(),
        row -> "thought for " + Numbers.significant(row.thinking().seconds(), 3) + " s and lost");
    section.worstLoss(
        row -> row.thinking().failed(),
        row -> "lost after " + Words.count(row.thinking().failed(), "failed planner call"));
    section.first(Ending.FAILURE, "lost before the time-out");
    section.first(Ending.ERROR, "ended in an error");
    if (section.blocks.isEmpty()) {
      section.first(Ending.TIMEOUT, "ran out of time");
      section.first(Ending.SUCCESS, "succeeded");
    }
    return new Section("Telling episodes", section.blocks);
  }

  /** Picks the win of median length, which is more telling than a lucky extreme. */
  private void duel(Pair agents) {
    String winner = agents.first();
    String loser = agents.second();
    Set<Observation.Trial> lost =
        episodes.rows().stream()
            .filter(row -> row.agent().equals(loser) && lost(row))
            .map(Observation::trial)
            .collect(Collectors.toSet());
    List<Observation> wins =
        episodes.rows().stream()
            .filter(
                row -> row.agent().equals(winner) && row.time() >= 0 && lost.contains(row.trial()))
            .sorted(
                Comparator.comparingDouble(Observation::time)
                    .thenComparingLong(Observation::episode))
            .toList();
    if (!wins.isEmpty()) {
      Observation win = wins.get(wins.size() / 2);
      String what =
          "succeeded in %s s where %s lost (one of %s)"
              .formatted(
                  Numbers.fixed(win.time(), 1), loser, Words.count(wins.size(), "such episode"));
      add(win, what, " --versus " + Shell.word(loser));
    }
  }

  private void worstLoss(
      ToDoubleFunction<Observation> measure, Function<Observation, String> what) {
    episodes.rows().stream()
        .filter(row -> lost(row) && measure.applyAsDouble(row) > 0)
        .max(Comparator.comparingDouble(measure).thenComparingLong(row -> -row.episode()))
        .ifPresent(row -> add(row, what.apply(row), ""));
  }

  private void first(Ending ending, String what) {
    episodes.rows().stream()
        .filter(row -> row.ending() == ending)
        .min(Comparator.comparingLong(Observation::episode))
        .ifPresent(row -> add(row, what, ""));
  }

  private void add(Observation row, String what, String options) {
    List<String> where = new ArrayList<>();
    if (!row.map().isEmpty()) {
      where.add("Map " + row.map());
    }
    for (Factor factor : Factor.values()) {
      if (!Double.isNaN(factor.of(row))) {
        where.add(factor.column().heading() + " " + Factor.label(factor.of(row)));
      }
    }
    if (named.add(row.episode())) {
      blocks.add(
          new Block.Command(
              row.agent()
                  + " "
                  + what
                  + ". "
                  + (where.isEmpty() ? "" : String.join(", ", where) + "."),
              "replan replay " + Shell.word(folder) + " " + row.episode() + options));
    }
  }

  private static boolean lost(Observation row) {
    return row.ending() == Ending.TIMEOUT || row.ending() == Ending.FAILURE;
  }
}
