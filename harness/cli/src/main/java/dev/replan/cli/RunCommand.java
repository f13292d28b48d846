package dev.replan.cli;

import dev.replan.lab.batch.SummaryTables;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.ExperimentReader;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Runs any experiment. */
@Command(
    name = "run",
    description = "Run an experiment, or resume it.",
    footer = "  replan run my-study.yaml --out runs/first-try")
final class RunCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE-or-PRESET",
      description = "An experiment file, or a preset's name.")
  private String source;

  @Mixin private BatchOptions batch;
  @Mixin private PlannerOptions planners;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Catalog catalog = Catalog.load(planners.plugins(), planners.catalog());
    return batch.run(
        new ExperimentReader(catalog).read(source),
        catalog,
        planners.plugins(),
        (experiment, summary) -> new SummaryTables(experiment, summary).print());
  }
}
