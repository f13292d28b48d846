package dev.replan.lab.store;

import dev.replan.config.Whereabouts;
import dev.replan.lab.store.Manifest.AgentEntry;
import dev.replan.lab.store.Manifest.ClassEntry;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says how a run was made, in words that are safe to publish. */
public final class Provenance {
  /** The label of Replan's version among a sitting's facts. */
  public static final String VERSION = "Replan";

  /** The label of the plugins and their checksums. */
  public static final String PLUGINS = "Plugins";

  /** The label of the plugins' paths, one a line. They are for replays, and are never shown. */
  public static final String PLUGIN_FILES = "Plugin files";

  private static final int MOST_VALUES = 4;

  private Provenance() {}

  /** Returns labels and values, in the order to show them. */
  public static List<Map.Entry<String, String>> of(RunStore store) {
    Manifest manifest = store.manifest();
    List<Map.Entry<String, String>> lines = new ArrayList<>();
    lines.add(Map.entry("Experiment", manifest.name()));
    lines.add(Map.entry("Seed", Long.toString(manifest.seed())));
    lines.add(Map.entry("Repeats", Integer.toString(manifest.repeats())));
    for (ClassEntry entry : manifest.classes()) {
      lines.add(Map.entry("Class " + entry.name(), entry.describe()));
    }
    for (AgentEntry agent : manifest.agents()) {
      lines.add(Map.entry("Agent " + agent.name(), agent.definition()));
      if (!agent.command().isEmpty()) {
        lines.add(Map.entry("Command of " + agent.name(), agent.command()));
        lines.add(Map.entry("Checksums of " + agent.name(), agent.checksums()));
      }
    }
    lines.addAll(of(store.sittings()));
    mixedCode(store).forEach(mixture -> lines.add(Map.entry("Mixed code", mixture)));
    lines.replaceAll(line -> Map.entry(line.getKey(), Whereabouts.hide(line.getValue())));
    return lines;
  }

  /** Sums up sittings, of which a cluster can leave a thousand. */
  private static List<Map.Entry<String, String>> of(List<Sitting> sittings) {
    if (sittings.isEmpty()) {
      return List.of();
    }
    Instant last = Collections.max(sittings.stream().map(Sitting::updated).toList());
    String span =
        sittings.get(0).started().truncatedTo(ChronoUnit.SECONDS)
            + " to "
            + last.truncatedTo(ChronoUnit.SECONDS)
            + (sittings.size() == 1 ? "" : ", in " + sittings.size() + " sittings");
    List<Map.Entry<String, String>> lines = new ArrayList<>(List.of(Map.entry("Ran", span)));
    facts(sittings).forEach((label, values) -> lines.add(Map.entry(label, some(values))));
    return lines;
  }

  /** Returns a sentence for each way in which the results mix episodes of different code. */
  public static List<String> mixedCode(RunStore store) {
    CodeMixture code = store.code();
    List<String> mixtures = new ArrayList<>(code.builds());
    mixtures.addAll(code.programs());
    if (code.hasUnknownCode()
        && facts(store.sittings()).getOrDefault(PLUGINS, Set.of()).size() > 1) {
      mixtures.add("its plugins were not the same in every sitting");
    }
    return mixtures.stream().map(mixture -> "This run mixes code: " + mixture + ".").toList();
  }

  private static Map<String, Set<String>> facts(List<Sitting> sittings) {
    Map<String, Set<String>> facts = new LinkedHashMap<>();
    for (Sitting sitting : sittings) {
      sitting
          .facts()
          .forEach(
              (label, value) ->
                  facts.computeIfAbsent(label, any -> new LinkedHashSet<>()).add(value));
    }
    facts.remove(PLUGIN_FILES);
    return facts;
  }

  /** Returns where the last sitting with plugins found them. */
  public static List<Path> pluginFiles(RunStore store) {
    return last(store, PLUGIN_FILES).lines().map(Path::of).toList();
  }

  /** Returns the file names of that sitting's plugins. */
  public static List<String> pluginNames(RunStore store) {
    return Stream.of(last(store, PLUGINS).split(", ", -1))
        .map(plugin -> plugin.replaceFirst(" sha256:\\w+$", ""))
        .filter(name -> !name.isEmpty())
        .toList();
  }

  private static String last(RunStore store, String label) {
    return store.sittings().stream()
        .map(sitting -> sitting.facts().getOrDefault(label, ""))
        .reduce("", (earlier, later) -> later.isEmpty() ? earlier : later);
  }

  private static String some(Set<String> values) {
    String shown = values.stream().limit(MOST_VALUES).collect(Collectors.joining("; "));
    int rest = values.size() - MOST_VALUES;
    return rest > 0 ? shown + "; and " + rest + " more" : shown;
  }
}
