package dev.replan.cli;

import dev.replan.config.Setting;
import dev.replan.config.YamlFiles;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.lab.catalog.Plugins;
import dev.replan.planning.Planner;
import dev.replan.planning.search.GoapPlanner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that looks planners up by name. */
final class PlannerOptions {
  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A YAML file whose 'planners:' key defines more planners.")
  private @Nullable Path config;

  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      description = "A jar with planners, agents or worlds, or a library of theirs. Repeatable.")
  private List<Path> jars = new ArrayList<>();

  private @Nullable Plugins plugins;

  Plugins plugins() {
    if (plugins == null) {
      plugins = Plugins.with(jars);
    }
    return plugins;
  }

  /** Adds jars, unless one of the same name was given. Call it before {@link #plugins()}. */
  void addPlugins(List<Path> more) {
    List<Path> given = jars.stream().map(Path::getFileName).toList();
    more.stream().filter(jar -> !given.contains(jar.getFileName())).forEach(jars::add);
  }

  /** Returns these options as words for another Replan process. */
  List<String> words() {
    List<String> words = new ArrayList<>();
    if (config != null) {
      words.add("--config=" + config);
    }
    jars.forEach(jar -> words.add("--plugin=" + jar));
    return words;
  }

  /** Returns the same for a process that runs in another folder. */
  List<String> absoluteWords() {
    PlannerOptions moved = new PlannerOptions();
    moved.config = config == null ? null : config.toAbsolutePath();
    jars.forEach(jar -> moved.jars.add(jar.toAbsolutePath()));
    return moved.words();
  }

  /** Reads {@link #words()} without the time that it takes to load a parser. */
  static PlannerOptions of(List<String> words) {
    PlannerOptions options = new PlannerOptions();
    for (String word : words) {
      Path file = Path.of(word.substring(word.indexOf('=') + 1));
      if (word.startsWith("--config=")) {
        options.config = file;
      } else {
        options.jars.add(file);
      }
    }
    return options;
  }

  /** Looks one planner up. Reading the catalog would take longer than solving a small task. */
  Planner planner(String name) {
    Planner goap = new GoapPlanner();
    return config == null && jars.isEmpty() && name.equals(goap.name())
        ? goap
        : catalog().get(name);
  }

  PlannerCatalog catalog() {
    PlannerCatalog catalog = PlannerCatalog.load(plugins());
    if (config == null) {
      return catalog;
    }
    // Other keys are let through, so that an experiment file can serve.
    Setting root = YamlFiles.read(config);
    YamlFiles.checkFormat(root, 1);
    return catalog.with(root.get("planners"));
  }
}
