package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.config.Shell;
import dev.replan.lab.batch.Cautions;
import dev.replan.lab.batch.DryRun;
import dev.replan.lab.batch.RunRequest;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.ExperimentReader;
import dev.replan.lab.shard.Merge;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.slurm.Jobs;
import dev.replan.lab.slurm.Resources;
import dev.replan.lab.slurm.Slurm;
import dev.replan.lab.slurm.Submission;
import dev.replan.lab.store.CodeVersion;
import dev.replan.lab.store.Differences;
import dev.replan.report.ReportFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs an experiment on Slurm. */
@Command(
    name = "submit",
    description = "Run an experiment as a Slurm job array. Submit again to redo unfinished shards.",
    footer = "  replan submit my-study.yaml --shards 50 --time 4h --mem 2GB -- --account=lab")
final class SubmitCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      index = "0",
      paramLabel = "FILE-or-PRESET",
      description = "An experiment file, or a preset's name.")
  private String source;

  @Parameters(
      index = "1..*",
      paramLabel = "SBATCH-OPTION",
      description = "After '--': further options for sbatch.")
  private List<String> extra = new ArrayList<>();

  @Mixin private ResumeOptions resume;

  @Option(
      names = "--shards",
      paramLabel = "N",
      description = "Tasks in the array, up to 1000. Default: as the last time, or else 10.")
  private @Nullable Integer shards;

  @Option(names = "--jobs", paramLabel = "N", description = "Cores for each task. Default: 1.")
  private int cores = 1;

  @Option(
      names = "--max-running",
      paramLabel = "N",
      description = "The most tasks that run at one time. Default: all that Slurm starts.")
  private @Nullable Integer mostRunning;

  @Option(names = "--partition", paramLabel = "NAME", description = "Slurm's partition.")
  private @Nullable String partition;

  @Option(
      names = "--time",
      paramLabel = "LIMIT",
      converter = ToTimeLimit.class,
      description = "Each job's time limit: 4h, or as sbatch reads it (minutes, or 04:00:00).")
  private @Nullable String time;

  @Option(
      names = {"--mem", "--memory"},
      paramLabel = "SIZE",
      converter = Converters.ToBytes.class,
      description =
          "Each job's memory, such as 2GB. Java's heap and the planners' programs share it.")
  private @Nullable Long memory;

  @Option(names = "--wait", description = "Wait for the jobs, and end as 'replan merge' does.")
  private boolean await;

  @Option(
      names = "--dry-run",
      description = "Show the sbatch commands and scripts; submit nothing.")
  private boolean dryRun;

  @Mixin private PlannerOptions planners;

  static final class ToTimeLimit implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      return Converters.parse(text, Resources::time);
    }
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    BatchOptions.checkJobs(cores);
    if (shards != null && (shards < 1 || shards > Submission.MOST_SHARDS)) {
      throw new InputException(
          "--shards must be between 1 and %s, the highest index that Slurm allows by default, but is %s"
              .formatted(Submission.MOST_SHARDS, shards));
    }
    Catalog catalog = Catalog.load(planners.plugins(), planners.catalog());
    Experiment experiment = new ExperimentReader(catalog).read(source);
    RunRequest request = resume.request(experiment, catalog, Shard.WHOLE, Optional.empty());
    ReportFolder.check(request.folder(), ReportFolder.Subject.EPISODES);
    RunOutput output = new RunOutput(command.commandLine());
    Submission submission =
        new Submission(
            Slurm.local(), jobs(request), request, warning -> output.warn(List.of(warning)));
    output.warn(Cautions.of(request, cores, cores));
    if (dryRun) {
      output
          .out()
          .print(DryRun.describe(request) + submission.describe(Optional.ofNullable(shards)));
      return ExitCode.DONE;
    }
    Optional<String> submitted = submission.submit(Optional.ofNullable(shards));
    if (submitted.isEmpty()) {
      output.err().println("Every shard is finished; nothing to submit");
    } else {
      output.out().append(submitted.get()).flush();
      output
          .err()
          .println("To see the progress: replan status " + Shell.word("" + request.folder()));
      if (!await) {
        return ExitCode.DONE;
      }
      submission.await();
    }
    Path folder = request.folder();
    return MergeCommand.merge(new Merge(false, false), folder, List.of(folder), output);
  }

  private Jobs jobs(RunRequest request) {
    List<String> words = new ArrayList<>(planners.words());
    if (request.retryErrors()) {
      words.add("--retry-errors");
    }
    if (request.rerunChanged()) {
      words.add(CodeVersion.OPTION);
    }
    if (request.acceptPlanners()) {
      words.add(Differences.OPTION);
    }
    Collections.addAll(words, "--", source);
    Resources resources =
        new Resources(
            Optional.ofNullable(partition),
            Optional.ofNullable(time),
            Optional.ofNullable(memory),
            cores,
            Optional.ofNullable(mostRunning),
            extra);
    return new Jobs(Jobs.launcher(Main.class), words, request.folder(), resources);
  }
}
