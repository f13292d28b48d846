package dev.replan.lab.experiment;

import dev.replan.config.FilePatterns;
import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.config.YamlFiles;
import dev.replan.lab.catalog.Catalog;
import dev.replan.worlds.Interference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads an experiment file and checks all of it, so that nothing fails once episodes run. */
public final class ExperimentReader {
  private static final int FORMAT = 1;

  private final Catalog catalog;
  private final Optional<AgentSpec> standIn;

  public ExperimentReader(Catalog catalog) {
    this.catalog = catalog;
    this.standIn = Optional.empty();
  }

  /** Makes a reader that takes one agent in place of a file's own agents and planners. */
  public ExperimentReader(Catalog catalog, AgentSpec standIn) {
    this.catalog = catalog;
    this.standIn = Optional.of(standIn);
  }

  /** Reads the file of this name, or else the preset. */
  public Experiment read(String fileOrPreset) {
    Path file = Path.of(fileOrPreset);
    Map<String, String> presets = catalog.presets();
    if (presets.containsKey(fileOrPreset) && (!Files.exists(file) || Files.isDirectory(file))) {
      return preset(fileOrPreset);
    }
    if (!Files.exists(file) && !fileOrPreset.matches(".*[./\\\\].*")) {
      throw new InputException(
          "no such file; " + Names.unknown("preset", fileOrPreset, presets.keySet()));
    }
    return read(YamlFiles.read(file), FilePatterns.stem(file));
  }

  public Experiment preset(String name) {
    return read(YamlFiles.parse(catalog.preset(name), "preset " + name, Path.of("")), name);
  }

  public Experiment read(Setting root, String defaultName) {
    YamlFiles.checkFormat(root, FORMAT);
    if (root.find("size").isPresent() && root.find("worlds").isEmpty()) {
      throw root.error("this is a map, but an experiment file is needed here");
    }
    root.allowOnly(
        "format", "name", "seed", "repeats", "worlds", "interference", "agents", "planners");
    String name = root.find("name").map(Entries::name).orElse(defaultName);
    long seed = root.find("seed").map(n -> n.whole(Long.MIN_VALUE, Long.MAX_VALUE)).orElse(1L);
    long repeats = root.find("repeats").map(n -> n.whole(1, Experiment.MAX_EPISODES)).orElse(1L);
    boolean shared = InterferenceReader.isShared(root);
    Catalog extended =
        root.find("planners")
            .filter(any -> standIn.isEmpty())
            .map(catalog::withPlanners)
            .orElse(catalog);
    AgentReader agentReader = new AgentReader(extended);
    WorldReader worldReader = new WorldReader(catalog.worldKinds(), seed);
    List<WorldClass> classes = worldReader.read(root.get("worlds"));
    List<Interference> conditions = new InterferenceReader(classes).read(root);
    worldReader.checkChanges(classes, conditions);
    List<AgentSpec> agents =
        standIn.map(List::of).orElseGet(() -> agentReader.readAll(root.get("agents"), classes));
    Experiment experiment =
        new Experiment(
            name,
            seed,
            (int) repeats,
            classes,
            conditions,
            shared,
            agents,
            extended.planners().entries());
    double episodes =
        (double) agents.size() * experiment.worldCount() * conditions.size() * repeats;
    if (episodes > Experiment.MAX_EPISODES) {
      throw root.find("repeats")
          .orElse(root)
          .error(
              String.format(
                  Locale.ROOT,
                  "this makes %.0f episodes, and the limit is %d",
                  episodes,
                  Experiment.MAX_EPISODES));
    }
    return experiment;
  }
}
