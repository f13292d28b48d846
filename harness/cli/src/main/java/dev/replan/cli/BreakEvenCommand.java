package dev.replan.cli;

import dev.replan.lab.batch.EpisodesCsv;
import dev.replan.lab.breakeven.LadderExperiment;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.ExperimentReader;
import dev.replan.lab.text.Columns;
import dev.replan.report.dataset.DatasetFile;
import dev.replan.report.section.BreakEvenSection;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a planning agent at several latencies against a rival. */
@Command(
    name = "break-even",
    description = "Find the planner latency at which a reactive agent catches up.",
    footer = "  replan break-even paper --versus greedy")
final class BreakEvenCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE-or-PRESET",
      description = "The experiment whose worlds, conditions and repeats to use.")
  private String source;

  @Option(
      names = "--versus",
      paramLabel = "AGENT",
      description =
          "The rival: an agent of the experiment, or any known one. Default: greedy in mazes,"
              + " and elsewhere the experiment's first agent that does not plan.")
  private @Nullable String versus;

  @Option(
      names = "--agent",
      paramLabel = "AGENT",
      description = "The planning agent. Default: the experiment's first, or else goap.")
  private @Nullable String agent;

  @Option(
      names = "--latencies",
      paramLabel = "TIME",
      split = ",",
      converter = Converters.ToDuration.class,
      description = "The latencies to try besides 0. Default: 30ms,100ms,300ms... to the time-out.")
  private List<Duration> latencies = new ArrayList<>();

  @Mixin private BatchOptions batch;
  @Mixin private PlannerOptions planners;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Catalog catalog = Catalog.load(planners.plugins(), planners.catalog());
    List<Double> seconds = latencies.stream().map(latency -> latency.toNanos() / 1e9).toList();
    Experiment experiment =
        new LadderExperiment(new ExperimentReader(catalog).read(source), catalog)
            .against(Optional.ofNullable(versus), Optional.ofNullable(agent), seconds);
    Path episodes = batch.folder(experiment, catalog).resolve(EpisodesCsv.FILE_NAME);
    return batch.run(
        experiment,
        catalog,
        planners.plugins(),
        (settled, summary) ->
            BreakEvenSection.tables(DatasetFile.read(episodes)).stream()
                .map(BreakEvenCommand::print)
                .collect(Collectors.joining("\n")));
  }

  private static String print(Table table) {
    List<List<String>> lines = new ArrayList<>(List.of(table.headings()));
    table.rows().forEach(row -> lines.add(row.stream().map(Cell::text).toList()));
    return table.caption() + "\n" + Columns.align(lines);
  }
}
