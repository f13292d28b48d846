package dev.replan.cli;

import dev.replan.lab.batch.Batch;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;

/** Starts the {@code replan} command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    StopSignals.install(err);
    ExitGuard.install(err);
    int exit = run(out, err, args);
    System.exit(StopSignals.received() ? ExitCode.INTERRUPTED : exit);
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      // Starting the parser takes as long as solving a small task.
      Optional<SolveCommand> plain = SolveCommand.plain(args);
      return plain.isPresent()
          ? solve(plain.get(), out, err)
          : ReplanCommand.tree(args)
              .setOut(out)
              .setErr(err)
              .setExpandAtFiles(false)
              .setCaseInsensitiveEnumValuesAllowed(true)
              .setParameterExceptionHandler(new FaultMessages(err))
              .setExecutionExceptionHandler(new FaultMessages(err))
              .execute(args);
    } catch (OutOfMemoryError e) {
      if (e instanceof Batch.HeapFullError) {
        err.println("replan: " + e.getMessage());
      }
      err.println("replan: out of memory; allow more with REPLAN_JAVA_OPTS=-Xmx4g");
      return ExitCode.LIMIT;
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int solve(SolveCommand command, PrintWriter out, PrintWriter err) {
    try {
      return command.solve(out, err);
    } catch (IOException | RuntimeException e) {
      return FaultMessages.failed(e, err);
    }
  }
}
