package dev.replan.report.section;

import dev.replan.config.Shell;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.OutcomeKind;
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
  /**
   * What the commands need besides an episode.
   *
   * @param here whether the report lies in the run's folder
   */
  public record Replays(boolean here, List<String> options) {
    /** For episodes that were read from a file, whose run may be anywhere. */
    public static final Replays ELSEWHERE = new Replays(false, List.of());
  }

  private final Dataset episodes;
  private final Replays replays;

  private final List<Block> blocks = new ArrayList<>();
  private final Set<Long> named = new HashSet<>();

  private TellingSection(Dataset episodes, Replays replays) {
    this.replays = replays;
    this.episodes = episodes.where(row -> row.episode() >= 0);
  }

  public static Section of(ChosenEpisodes everything, Replays replays) {
    var section = new TellingSection(everything.data(), replays);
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
    section.first(OutcomeKind.FAILURE, "lost before the time-out");
    section.first(OutcomeKind.ERROR, "ended in an error");
    if (section.blocks.isEmpty()) {
      section.first(OutcomeKind.TIMEOUT, "ran out of time");
      section.first(OutcomeKind.SUCCESS, "succeeded");
    }
    if (!section.blocks.isEmpty()) {
      // A command that named the folder would give away its path, and break when it moves.
      section.blocks.add(0, new Block.FolderField(replays.here()));
    }
    return new Section("Telling episodes", section.blocks);
  }

  /** Picks the win of median length, which is more telling than a lucky extreme. */
  private void duel(Pair agents) {
    String winner = agents.first();
    String loser = agents.second();
    Set<EpisodeRow.Trial> lost =
        episodes.rows().stream()
            .filter(row -> row.agent().equals(loser) && lost(row) && !row.unsettled())
            .map(EpisodeRow::trial)
            .collect(Collectors.toSet());
    List<EpisodeRow> wins =
        episodes.rows().stream()
            .filter(row -> !row.unsettled())
            .filter(
                row -> row.agent().equals(winner) && row.time() >= 0 && lost.contains(row.trial()))
            .sorted(
                Comparator.comparingDouble(EpisodeRow::time).thenComparingLong(EpisodeRow::episode))
            .toList();
    if (!wins.isEmpty()) {
      EpisodeRow win = wins.get(wins.size() / 2);
      String what =
          "succeeded in %s s where %s lost (one of %s)"
              .formatted(
                  Numbers.fixed(win.time(), 1), loser, Words.count(wins.size(), "such episode"));
      add(win, what, " --versus " + Shell.word(loser));
    }
  }

  private void worstLoss(ToDoubleFunction<EpisodeRow> measure, Function<EpisodeRow, String> what) {
    episodes.rows().stream()
        .filter(row -> lost(row) && measure.applyAsDouble(row) > 0)
        .max(Comparator.comparingDouble(measure).thenComparingLong(row -> -row.episode()))
        .ifPresent(row -> add(row, what.apply(row), ""));
  }

  private void first(OutcomeKind ending, String what) {
    episodes.rows().stream()
        .filter(row -> row.ending() == ending)
        .min(Comparator.comparingLong(EpisodeRow::episode))
        .ifPresent(row -> add(row, what, ""));
  }

  private void add(EpisodeRow row, String what, String options) {
    List<String> where = new ArrayList<>();
    if (!row.map().isEmpty()) {
      where.add("Map " + row.map().replaceFirst("^([A-Za-z]:)?[/\\\\](.*[/\\\\])?", ""));
    }
    for (FactorColumn factor : episodes.factors()) {
      if (!Double.isNaN(factor.of(row))) {
        where.add(factor.name() + " " + FactorColumn.label(factor.of(row)));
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
              "replan replay . "
                  + row.episode()
                  + (options + " " + Shell.words(replays.options())).stripTrailing()));
    }
  }

  private static boolean lost(EpisodeRow row) {
    return row.ending() == OutcomeKind.TIMEOUT || row.ending() == OutcomeKind.FAILURE;
  }
}
