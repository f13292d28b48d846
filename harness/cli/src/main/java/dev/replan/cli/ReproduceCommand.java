package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.AgentReader;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.paper.Paper;
import dev.replan.lab.paper.PaperTables;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the paper's experiment. */
@Command(
    name = "reproduce",
    description = "Run the paper's experiment and print its tables beside ours.",
    footer = "  replan reproduce --quick --agents greedy,goap")
final class ReproduceCommand implements Callable<Integer> {
  private static final int MOST_REPEATS = 1000;

  @Option(names = "--quick", description = "One repeat of the small and medium classes.")
  private boolean quick;

  @Option(
      names = "--agents",
      split = ",",
      paramLabel = "NAME",
      description =
          "Agents or planners to run. Default: inactive, random, greedy, goap, goap-2013.")
  private @Nullable List<String> agents;

  @Option(
      names = "--classes",
      split = ",",
      paramLabel = "NAME",
      description = "Classes to run. Default: small, medium, large, 13x13.")
  private @Nullable List<String> classes;

  @Option(names = "--repeats", paramLabel = "N", description = "Seeds for each map. Default: 3.")
  private @Nullable Integer repeats;

  @Mixin private BatchOptions batch;
  @Mixin private PlannerOptions planners;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Catalog catalog = Catalog.load(planners.plugins(), planners.catalog());
    Experiment experiment = quick ? Paper.quick(catalog) : Paper.experiment(catalog);
    if (classes != null) {
      experiment = Paper.only(experiment, classes);
    }
    if (repeats != null) {
      if (repeats < 1 || repeats > MOST_REPEATS) {
        throw new InputException("--repeats must be between 1 and " + MOST_REPEATS);
      }
      experiment = experiment.withRepeats(repeats);
    }
    if (agents != null) {
      experiment =
          experiment.withAgents(new AgentReader(catalog).readNames(agents, experiment.classes()));
    }
    return batch.run(
        experiment,
        catalog,
        planners.plugins(),
        (ran, summary) -> new PaperTables(ran, summary).print());
  }
}
