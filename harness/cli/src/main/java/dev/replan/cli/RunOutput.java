package dev.replan.cli;

import dev.replan.lab.batch.Results;
import dev.replan.lab.batch.Summary;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.store.Provenance;
import dev.replan.lab.store.RunStore;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine;

/** How {@code run}, {@code reproduce} and {@code merge} end. */
record RunOutput(CommandLine console) {
  private static final String FAILED_CALLS_ADVICE =
      "An episode with a failed call is unsettled, and no verdict rests on how it ended."
          + " --retry-errors runs it again.";

  PrintWriter out() {
    return console.getOut();
  }

  PrintWriter err() {
    return console.getErr();
  }

  void warn(List<String> warnings) {
    warnings.forEach(warning -> err().println("warning: " + warning));
  }

  /** Writes a store's files, prints its tables and troubles, and returns the exit code. */
  int finish(RunStore store, Function<Summary, String> tables) throws IOException {
    Results results = Results.export(store);
    Shard shard = Shard.of(store);
    if (shard.isWhole()) {
      out().print(tables.apply(results.summary()));

      ReportCommand.finishRun(store, console);
      err().println("Results are in " + store.folder());
    } else {
      err()
          .println("Shard " + shard + " is in " + store.folder() + "; 'replan merge' joins shards");
    }
    warn(Provenance.mixedCode(store));
    warn(results.failedCalls());
    if (!results.failedCalls().isEmpty()) {
      err().println(FAILED_CALLS_ADVICE);
    }
    if (results.errors().isEmpty()) {
      return ExitCode.DONE;
    }
    results.errors().forEach(error -> err().println("replan: " + error));
    err().println("Errors count as losses. --retry-errors runs them again.");
    return ExitCode.FAILED;
  }
}
