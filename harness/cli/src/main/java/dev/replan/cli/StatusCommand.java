package dev.replan.cli;

import dev.replan.lab.shard.RunStatus;
import dev.replan.lab.store.Provenance;
import dev.replan.lab.store.RunStore;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows how far a run has come. */
@Command(
    name = "status",
    description = "Show how far a run has come, also while it runs.",
    footer = "  replan status runs/paper")
final class StatusCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(paramLabel = "DIR", description = "A run's folder, or a shard's.")
  private Path folder;

  @Option(
      names = "--provenance",
      description = "Also show how it was made: agents, programs, checksums and machines.")
  private boolean provenance;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = command.commandLine().getOut();
    out.print(RunStatus.describe(folder));
    if (provenance) {
      try (RunStore store = RunStore.open(folder)) {
        out.println();
        Provenance.of(store).forEach(line -> out.println(line.getKey() + ": " + line.getValue()));
      }
    }
    return ExitCode.DONE;
  }
}
