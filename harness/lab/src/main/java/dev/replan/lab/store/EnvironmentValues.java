package dev.replan.lab.store;

import dev.replan.config.Checksums;
import dev.replan.config.Setting;
import dev.replan.config.YamlText;
import dev.replan.lab.experiment.Experiment;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.RecordedCall;
import dev.replan.worlds.episode.Recording;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Keeps the values under {@code environment:}, which may be keys or passwords, out of a store. */
public final class EnvironmentValues {
  private static final String KEY = "environment";

  /** Enough to notice a change, and too few to single out a long secret. */
  private static final int DIGITS = 8;

  /** A shorter value, such as 1, turns up in any text by chance. */
  private static final int SHORTEST_SOUGHT = 4;

  /** What to write for each text. The longest comes first, as it may contain another. */
  private final Map<String, String> replacements =
      new TreeMap<>(
          Comparator.comparingInt(String::length)
              .reversed()
              .thenComparing(Comparator.naturalOrder()));

  EnvironmentValues() {}

  /** Collects the values of an experiment's agents and planners. */
  public static EnvironmentValues of(Experiment experiment) {
    EnvironmentValues values = new EnvironmentValues();
    experiment.agents().forEach(agent -> values.add(StoredYaml.parse(agent.definition())));
    StoredYaml.parse(experiment.planners()).entries().values().forEach(values::add);
    return values;
  }

  /** Collects the values of planners' entries, each a line of YAML. */
  public static EnvironmentValues ofEntries(List<String> entries) {
    EnvironmentValues values = new EnvironmentValues();
    entries.forEach(entry -> values.add(StoredYaml.parse(entry)));
    return values;
  }

  /** Returns one planner's entry or agent's definition with a checksum in place of each value. */
  public static String hidden(String entry) {
    return entry.contains(KEY) ? YamlText.line(hidden(StoredYaml.parse(entry))) : entry;
  }

  static Map<String, Object> hidden(Setting entry) {
    Map<String, Object> keys = new LinkedHashMap<>(entry.entries());
    Map<String, String> sums = new LinkedHashMap<>();
    variables(entry)
        .forEach(
            (name, value) ->
                sums.put(
                    name,
                    "checksum-" + Checksums.of(name + "=" + value.plain()).substring(0, DIGITS)));
    if (!sums.isEmpty()) {
      keys.put(KEY, sums);
    }
    return keys;
  }

  void add(Setting entry) {
    variables(entry)
        .forEach(
            (name, setting) -> {
              String value = setting.plain().toString();
              if (!value.isEmpty()) {
                replacements.put(name + "=" + value, name + "=$" + name);
              }
              // A program sees {here} filled in, and a message may hold one line of several.
              Pattern.compile("\\{here}|\\R")
                  .splitAsStream(value)
                  .map(String::strip)
                  .filter(part -> part.length() >= SHORTEST_SOUGHT)
                  .forEach(part -> replacements.put(part, "$" + name));
            });
  }

  boolean isEmpty() {
    return replacements.isEmpty();
  }

  /** Returns a text with the name of its variable in place of each value. */
  public String removeFrom(String text) {
    return StringUtils.replaceEach(
        text,
        replacements.keySet().toArray(String[]::new),
        replacements.values().toArray(String[]::new));
  }

  /** Does the same to every text of a result, since a program may print its environment. */
  public EpisodeResult removeFrom(EpisodeResult result) {
    if (isEmpty()) {
      return result;
    }
    Recording recording =
        new Recording(
            result.recording().calls().stream().map(this::removeFrom).toList(),
            result.recording().decisions().stream()
                .map(
                    d ->
                        new Recording.Decision(
                            d.time(), d.kind(), removeFrom(d.text()), d.actions()))
                .toList());
    return new EpisodeResult(
        result.outcome(),
        result.elapsed(),
        result.deliberation(),
        result.actions(),
        result.droppedPlans(),
        result.calls(),
        result.measures(),
        removeFrom(result.problem()),
        recording);
  }

  private RecordedCall removeFrom(RecordedCall call) {
    // The detail of a call that gave up is the name of a limit, which a replay looks up.
    return call.kind() == RecordedCall.Kind.GAVE_UP
        ? call
        : new RecordedCall(
            call.kind(), call.steps(), removeFrom(call.detail()), call.effort(), call.seconds());
  }

  private static Map<String, Setting> variables(Setting entry) {
    return entry.find(KEY).filter(Setting::isMapping).map(Setting::entries).orElse(Map.of());
  }
}
