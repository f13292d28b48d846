package dev.replan.lab.batch;

import dev.replan.lab.experiment.SweptValue;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.text.SpreadsheetText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;

/**
 * The last columns of {@code episodes.csv}: one for each swept key, headed {@code agent.KEY} or
 * {@code class.KEY}. No factor or measure has a dot in its name.
 */
final class SweptCells {
  private final List<String> headings = new ArrayList<>();
  private final Map<String, String> byAgent;
  private final Map<String, String> byClass;

  SweptCells(Manifest manifest) {
    byAgent =
        add(
            "agent.",
            manifest.agents().stream()
                .collect(Collectors.toMap(Manifest.AgentEntry::name, Manifest.AgentEntry::swept)));
    byClass =
        add(
            "class.",
            manifest.classes().stream()
                .collect(Collectors.toMap(Manifest.ClassEntry::name, Manifest.ClassEntry::swept)));
  }

  /** Returns the headings, each after a comma. */
  String header() {
    return String.join("", headings);
  }

  /** Returns an episode's cells, each after a comma. */
  String of(EpisodeKey key) {
    return byAgent.getOrDefault(key.agent(), "") + byClass.getOrDefault(key.className(), "");
  }

  private Map<String, String> add(String prefix, Map<String, Map<String, String>> swept) {
    Set<String> keys = new TreeSet<>();
    swept.values().forEach(values -> keys.addAll(values.keySet()));
    keys.forEach(key -> headings.add("," + CSVFormat.RFC4180.format(prefix + key)));
    Map<String, String> cells = new HashMap<>();
    swept.forEach(
        (name, values) ->
            cells.put(
                name,
                keys.stream()
                    .map(key -> "," + cell(new SweptValue(key, values.getOrDefault(key, ""))))
                    .collect(Collectors.joining())));
    return cells;
  }

  private static String cell(SweptValue value) {
    return value.cell().isEmpty() || value.number().isPresent()
        ? value.cell()
        : CSVFormat.RFC4180.format(SpreadsheetText.guard(value.cell()));
  }
}
