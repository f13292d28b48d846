package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.lab.internal.batch.Batch;
import dev.replan.lab.internal.batch.EpisodesCsv;
import dev.replan.lab.internal.batch.Row;
import dev.replan.lab.internal.batch.Summary;
import dev.replan.lab.internal.catalog.Catalog;
import dev.replan.lab.internal.experiment.AgentReader;
import dev.replan.lab.internal.experiment.AutoTimeout;
import dev.replan.lab.internal.experiment.Design;
import dev.replan.lab.internal.experiment.Entrant;
import dev.replan.lab.internal.experiment.Experiment;
import dev.replan.lab.internal.experiment.Preflight;
import dev.replan.worlds.internal.episode.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What {@code run} and {@code reproduce} share. */
final class BatchOptions {
  private static final int MOST_JOBS = 1024;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder. Default: runs/<name>.")
  private @Nullable Path out;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Episodes at a time. Default: all cores.")
  private int jobs = Runtime.getRuntime().availableProcessors();

  /** Runs an experiment, prints its tables and returns the exit code. */
  int run(Experiment described, Catalog catalog, BiFunction<Experiment, Summary, String> tables)
      throws IOException, InterruptedException {
    if (jobs < 1 || jobs > MOST_JOBS) {
      throw new InputException("--jobs must be between 1 and " + MOST_JOBS + ", but is " + jobs);
    }
    PrintWriter err = command.commandLine().getErr();
    Preflight.requirePlanners(described);
    Preflight.warnings(described, catalog.planners().get("goap"))
        .forEach(warning -> err.println("warning: " + warning));
    Entrant standIn = new AgentReader(catalog).readNames(List.of("goap"), List.of()).get(0);
    Experiment experiment = AutoTimeout.settle(described, standIn);
    Path folder = Files.createDirectories(folder(experiment));

    Design design = new Design(experiment);
    Row[] rows = new Row[(int) design.size()];
    try (Progress progress = Progress.start(err, experiment.name(), 0, design.size())) {
      Batch.run(
          design,
          jobs,
          row -> {
            rows[(int) row.episode().number() - 1] = row;
            progress.step();
          });
    }
    EpisodesCsv.write(folder, Arrays.asList(rows));
    Summary summary = new Summary();
    Arrays.stream(rows).forEach(summary::add);
    command.commandLine().getOut().print(tables.apply(experiment, summary));
    err.println("Results are in " + folder);
    ReportCommand.finishRun(folder, command.commandLine());
    List<Row> errors =
        Arrays.stream(rows).filter(row -> row.result().outcome() == Outcome.ERROR).toList();
    if (!errors.isEmpty()) {
      err.println(
          errors.size()
              + " episodes ended in an error, the first in "
              + errors.get(0).result().problem());
    }
    return errors.isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
  }

  private Path folder(Experiment experiment) {
    // The name is the user's text, which must not lead out of runs/.
    String name = experiment.name().replaceAll("^\\.|[^\\p{L}\\p{N}._-]", "-");
    return out != null ? out : Path.of("runs", name);
  }
}
