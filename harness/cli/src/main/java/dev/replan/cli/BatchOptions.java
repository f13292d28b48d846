package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.lab.batch.Cautions;
import dev.replan.lab.batch.DryRun;
import dev.replan.lab.batch.Machine;
import dev.replan.lab.batch.Results;
import dev.replan.lab.batch.RunRequest;
import dev.replan.lab.batch.StoredRun;
import dev.replan.lab.batch.Summary;
import dev.replan.lab.batch.Workload;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.catalog.Plugins;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.StalledException;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.Sitting;
import dev.replan.report.ReportFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What {@code run} and {@code reproduce} share. */
final class BatchOptions {
  private static final int MOST_JOBS = 1024;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Mixin private ResumeOptions resume;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Episodes at a time. Default: all cores.")
  private int jobs = Machine.cores();

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      converter = ToShard.class,
      description = "Run only the Kth of N fixed shares, for 'replan merge' to join.")
  private Shard shard = Shard.WHOLE;

  @Option(
      names = "--part-of",
      paramLabel = "DIR",
      description = "Take this run's time-outs and skip its episodes, as submitted shards do.")
  private @Nullable Path partOf;

  @Option(
      names = "--dry-run",
      description = "Check the experiment, count its episodes and list its programs; run nothing.")
  private boolean dryRun;

  static final class ToShard implements ITypeConverter<Shard> {
    @Override
    public Shard convert(String text) {
      return Converters.parse(text, Shard::parse);
    }
  }

  static void checkJobs(int jobs) {
    if (jobs < 1 || jobs > MOST_JOBS) {
      throw new InputException("--jobs must be between 1 and " + MOST_JOBS + ", but is " + jobs);
    }
  }

  /** Returns the folder that {@link #run} fills. */
  Path folder(Experiment experiment, Catalog catalog) {
    return resume.request(experiment, catalog, shard, Optional.empty()).folder();
  }

  /** Runs an experiment, prints its tables and returns the exit code. */
  int run(
      Experiment experiment,
      Catalog catalog,
      Plugins plugins,
      BiFunction<Experiment, Summary, String> tables)
      throws IOException, InterruptedException {
    checkJobs(jobs);
    RunRequest request = resume.request(experiment, catalog, shard, Optional.ofNullable(partOf));
    RunOutput output = new RunOutput(command.commandLine());
    ReportFolder.check(request.folder(), ReportFolder.Subject.EPISODES);
    if (dryRun) {
      output.out().print(DryRun.describe(request));
      output.warn(Cautions.of(request, jobs, Machine.cores()));
      return ExitCode.DONE;
    }
    if (RunStore.existsIn(request.folder()) && !Files.isWritable(request.folder())) {
      return printReadOnly(request, output, tables);
    }
    try (StoredRun run = StoredRun.open(request)) {
      Workload workload = run.workload();
      Cautions.autoTimeouts(workload.manifest()).forEach(output.err()::println);
      output.warn(Cautions.of(request, jobs, Machine.cores()));
      Sitting sitting = Machine.sitting(jobs, plugins.jars());
      output.warn(Cautions.of(run));
      String name = experiment.name() + (shard.isWhole() ? "" : " " + shard);
      StopSignals.interrupting(() -> execute(run, name, jobs, sitting, output.err()));
      return output.finish(run.store(), summary -> tables.apply(workload.experiment(), summary));
    }
  }

  /** Prints the tables of a finished run whose folder cannot be written to. */
  private static int printReadOnly(
      RunRequest request, RunOutput output, BiFunction<Experiment, Summary, String> tables) {
    Workload workload = Workload.of(request);
    try (RunStore store = RunStore.open(request.folder())) {
      if (!workload.missing().isEmpty()
          || workload.coverage().unlisted() > 0
          || store.numbering().size() != workload.total()) {
        throw new InputException(
            request.folder().toString(),
            "this folder is read-only, and does not hold just this experiment's episodes. Copy it, and give the copy with --out");
      }
      Results results = Results.of(store);
      output.out().print(tables.apply(workload.experiment(), results.summary()));
      output.warn(results.failedCalls());
      output.warn(results.errors());
      output
          .err()
          .println(
              "All episodes are done. "
                  + request.folder()
                  + " is read-only, so nothing was written");
      return results.errors().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }
  }

  static void execute(StoredRun run, String name, int jobs, Sitting sitting, PrintWriter err)
      throws InterruptedException {
    Workload workload = run.workload();
    if (workload.missing().isEmpty()) {
      err.println(name + ": all " + workload.total() + " episodes are done; nothing to run");
      return;
    }
    try (Progress progress = Progress.start(err, name, workload.done(), workload.total())) {
      run.execute(jobs, sitting, progress::step);
    } catch (InterruptedException | StalledException | OutOfMemoryError e) {
      err.println(
          "%s of %s episodes are kept in %s; the same command resumes"
              .formatted(run.done(), workload.total(), run.store().folder()));
      throw e;
    }
  }
}
