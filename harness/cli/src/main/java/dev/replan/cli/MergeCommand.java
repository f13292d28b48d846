package dev.replan.cli;

import dev.replan.lab.batch.SummaryTables;
import dev.replan.lab.shard.Merge;
import dev.replan.lab.store.Differences;
import dev.replan.lab.store.FolderLock;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.RunFiles;
import dev.replan.lab.store.RunStore;
import dev.replan.report.ReportFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Joins shards. */
@Command(
    name = "merge",
    description = "Join shards, in any order, into one run with its tables and report.",
    footer = "  replan merge --out runs/my-study shard-1 shard-2 shard-3")
final class MergeCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The joined run's folder. What it holds already is kept.")
  private Path out;

  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "Folders of shards or runs. Each brings what is under its shards/.")
  private List<Path> folders;

  @Option(
      names = "--keep-first",
      description = "Where two results of an episode differ, keep that of the first folder.")
  private boolean keepFirst;

  @Option(
      names = Differences.OPTION,
      description = "Join shards although their planners' programs or entries differ.")
  private boolean acceptPlanners;

  @Override
  public Integer call() throws IOException, InterruptedException {
    return merge(
        new Merge(keepFirst, acceptPlanners), out, folders, new RunOutput(command.commandLine()));
  }

  /** Merges, writes and prints the results, and returns the exit code. */
  @SuppressWarnings("try") // The lock is only held.
  static int merge(Merge merge, Path target, List<Path> folders, RunOutput output)
      throws IOException, InterruptedException {
    Merge.requireRuns(folders);
    RunFiles.requireRoom(target);
    ReportFolder.check(target, ReportFolder.Subject.EPISODES);
    try (FolderLock lock = FolderLock.acquire(target)) {
      Merge.Merged merged = merge.into(target, folders);

      output.err().println("Merged " + merged.added() + " new episodes into " + target);
      int exit;
      try (RunStore store = RunStore.open(target)) {
        Manifest manifest = store.manifest();
        exit =
            output.finish(
                store,
                summary ->
                    new SummaryTables(manifest.agentNames(), manifest.classNames(), summary)
                        .print());
      }
      merged.gaps().ifPresent(gaps -> output.err().println("replan: " + gaps));
      return merged.gaps().isPresent() ? ExitCode.FAILED : exit;
    }
  }
}
