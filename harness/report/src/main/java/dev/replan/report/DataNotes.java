package dev.replan.report;

import dev.replan.config.Quantities;
import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.section.ChosenEpisodes;
import dev.replan.report.section.Words;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Rate;
import dev.replan.report.table.Numbers;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What a reader must know about the episodes before trusting any figure. */
final class DataNotes {
  private DataNotes() {}

  static List<String> warnings(ChosenEpisodes everything, RunFacts facts) {
    Dataset episodes = everything.data();
    List<String> notes = new ArrayList<>(facts.cautions());
    if (episodes.size() < facts.planned()) {
      notes.add(
          "The run is not finished: %s of %s are in, so every figure may change."
              .formatted(
                  Numbers.grouped(episodes.size()), Words.count(facts.planned(), "episode")));
    }
    Contest total = everything.total().contest();
    total.byAgent().forEach((agent, rows) -> faults(agent, rows, notes));
    int copies = episodes.size() - episodes.distinct().size();
    if (copies > 0) {
      notes.add(
          "Copies of an episode fill "
              + Words.count(copies, "row")
              + ": they have its seed, or use no chance. Tests and intervals count each episode once.");
    }
    if (episodes.by(row -> List.of(row.worldClass(), row.map())).size() > episodes.mapCount()) {
      notes.add("Some maps are listed more than once. A verdict counts each map once.");
    }
    episodes.byClass().forEach((name, rows) -> mixedTimeouts(name, rows, notes));
    lookAlikes(episodes.agents(), "agents", notes);
    lookAlikes(List.copyOf(episodes.byClass().keySet()), "classes", notes);
    return notes;
  }

  /** Says which columns are missing, and which were not read. */
  static List<String> columns(Dataset episodes) {
    List<String> notes = new ArrayList<>();
    List<String> missing =
        Arrays.stream(Column.values())
            .filter(column -> column.compareTo(Column.TIMEOUT) <= 0 && !episodes.has(column))
            .map(Column::heading)
            .toList();
    if (!missing.isEmpty()) {
      notes.add("The episodes give no " + Words.list(missing) + ". What needs them is left out.");
    }
    if (!episodes.unreadColumns().isEmpty()) {
      notes.add(
          "Not read: %s. Factors stand between map and seed, and measures after rules."
              .formatted(Words.list(episodes.unreadColumns())));
    }
    return notes;
  }

  private static void faults(String agent, Dataset rows, List<String> notes) {
    Rate rate = Rate.of(rows);
    String of = " of " + Words.count(rate.episodes(), "episode");
    if (rate.errors() > 0) {
      notes.add(
          "For %s, %s ended in an error. An error counts as a loss."
              .formatted(agent, Numbers.grouped(rate.errors()) + of));
    }
    if (rate.unsettled() > 0) {
      long failed = rows.rows().stream().mapToLong(row -> row.thinking().failed()).sum();
      long calls = rows.rows().stream().mapToLong(row -> row.thinking().calls()).sum();
      notes.add(
          ("For %s, %s of %s failed, which leaves %s unsettled. A verdict must hold however they"
                  + " would have ended.")
              .formatted(
                  agent,
                  Numbers.grouped(failed),
                  Words.count(Math.max(failed, calls), "planner call"),
                  Numbers.grouped(rate.unsettled()) + of));
    }
  }

  private static void mixedTimeouts(String worldClass, Dataset rows, List<String> notes) {
    double[] timeouts = rows.values(EpisodeRow::timeout);
    if (timeouts.length > 0 && timeouts[0] != timeouts[timeouts.length - 1]) {
      notes.add(
          "Class %s has time-outs from %s s to %s s. Only episodes with the same one are paired."
              .formatted(
                  ChosenEpisodes.label(worldClass),
                  Quantities.plain(timeouts[0]),
                  Quantities.plain(timeouts[timeouts.length - 1])));
    }
  }

  private static void lookAlikes(List<String> names, String kind, List<String> notes) {
    names.stream()
        .collect(Collectors.groupingBy(DataNotes::looks, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .filter(alike -> alike.size() > 1)
        .map(alike -> Words.list(alike.stream().map(name -> "'" + name + "'").toList()))
        .forEach(
            list ->
                notes.add(
                    list + " are spelled almost alike, but count as different " + kind + "."));
  }

  private static String looks(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("\\.$", "");
  }
}
