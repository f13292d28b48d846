package dev.replan.cli;

import dev.replan.config.Setting;
import dev.replan.config.internal.YamlFiles;
import dev.replan.lab.internal.catalog.PlannerCatalog;
import dev.replan.lab.internal.catalog.Plugins;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that looks planners up by name. */
final class PlannerOptions {
  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A YAML file whose 'planners:' key defines more planners.")
  private @Nullable Path config;

  Plugins plugins() {
    return Plugins.builtIn();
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
