package dev.replan.cli;

import dev.replan.lab.batch.RunRequest;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.shard.RunFolder;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.store.CodeVersion;
import dev.replan.lab.store.Differences;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that adds episodes to a run's folder. */
final class ResumeOptions {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder. Default: runs/<name>.")
  private @Nullable Path out;

  @Option(
      names = "--retry-errors",
      description =
          "Also run the episodes that ended in an error or in which a planner call failed.")
  private boolean retryErrors;

  @Option(
      names = Differences.OPTION,
      description = "Go on although a planner's program or entry has changed since the last time.")
  private boolean acceptPlanners;

  @Option(
      names = CodeVersion.OPTION,
      description =
          "Run the episodes again that another build, plugin or program ran. Their old rows stay in the store.")
  private boolean rerunChanged;

  RunRequest request(Experiment experiment, Catalog catalog, Shard shard, Optional<Path> partOf) {
    RunFolder named = RunFolder.named(experiment.name());
    Path folder = out != null ? out : shard.isWhole() ? named.path() : named.of(shard);
    return new RunRequest(
        experiment, catalog, folder, shard, partOf, retryErrors, acceptPlanners, rerunChanged);
  }
}
