package dev.replan.report;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Observation;
import dev.replan.report.section.FailedCalls;
import dev.replan.report.section.Selection;
import dev.replan.report.section.Words;
import dev.replan.report.table.Numbers;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a reader must know about the episodes before trusting any figure. */
final class DataNotes {
  private DataNotes() {}

  static List<String> warnings(Selection everything, RunFacts facts) {
    Dataset episodes = everything.withErrors();
    List<String> notes = new ArrayList<>();
    if (episodes.size() < facts.planned()) {
      notes.add(
          "The run is not finished: %s of %s are in, so every figure may change."
              .formatted(
                  Numbers.grouped(episodes.size()), Words.count(facts.planned(), "episode")));
    }
    int errors = episodes.size() - everything.data().size();
    if (errors > 0) {
      notes.add(
          Words.count(errors, "episode") + " ended in an error. Rates and tests leave errors out.");
    }
    everything.total().byAgent().forEach((agent, rows) -> failedCalls(agent, rows, notes));
    long repeated = repeatedNumbers(episodes);
    if (repeated > 0) {
      notes.add(
          "An earlier row's episode number comes again in "
              + Words.count(repeated, "row")
              + ". If they are copies, every test overstates its certainty.");
    }
    lookAlikes(episodes.agents(), "agents", notes);
    lookAlikes(List.copyOf(episodes.byClass().keySet()), "classes", notes);
    return notes;
  }

  static List<String> missingColumns(Dataset episodes) {
    List<String> missing =
        Arrays.stream(Column.values())
            .filter(column -> column.compareTo(Column.TIMEOUT) <= 0 && !episodes.has(column))
            .map(Column::heading)
            .toList();
    return missing.isEmpty()
        ? List.of()
        : List.of("The episodes give no " + Words.list(missing) + ". What needs them is left out.");
  }

  private static void failedCalls(String agent, Dataset rows, List<String> notes) {
    FailedCalls faults = FailedCalls.in(rows);
    if (faults.failed() > 0) {
      notes.add("For %s, %s. Its episodes count all the same.".formatted(agent, faults.describe()));
    }
  }

  private static long repeatedNumbers(Dataset episodes) {
    long[] numbers =
        episodes.rows().stream()
            .mapToLong(Observation::episode)
            .filter(n -> n >= 0)
            .sorted()
            .toArray();
    return IntStream.range(1, numbers.length).filter(i -> numbers[i] == numbers[i - 1]).count();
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
