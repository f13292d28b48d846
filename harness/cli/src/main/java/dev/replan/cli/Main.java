package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.config.TextFiles;
import dev.replan.lab.batch.Batch;
import dev.replan.lab.experiment.StalledException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Starts the {@code replan} command and turns every fault into one message and an exit code. */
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
              .setParameterExceptionHandler((e, ignored) -> badUsage(e, err))
              .setExecutionExceptionHandler((e, command, parsed) -> failed(e, err))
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
      return failed(e, err);
    }
  }

  private static int badUsage(ParameterException e, PrintWriter err) {
    err.println("replan: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.BAD_INPUT;
  }

  private static int failed(Exception e, PrintWriter err) {
    // A signal closes files under the work that it interrupts, which is no fault of either.
    if (e instanceof InterruptedException || StopSignals.received()) {
      err.println("replan: interrupted");
      return ExitCode.INTERRUPTED;
    }
    if (e instanceof InputException) {
      err.println("replan: " + e.getMessage());
      return ExitCode.BAD_INPUT;
    }
    if (e instanceof StalledException) {
      err.println("replan: " + e.getMessage());
      return ExitCode.FAILED;
    }
    Throwable cause = e instanceof UncheckedIOException ? e.getCause() : e;
    if (cause instanceof IOException io) {
      String file = io instanceof FileSystemException fault ? fault.getFile() + ": " : "";
      err.println("replan: " + file + TextFiles.reason(io));
    } else if (System.getenv("REPLAN_DEBUG") != null) {
      e.printStackTrace(err);
    } else {
      err.println("replan: internal error: " + e + " (set REPLAN_DEBUG=1 for the stack trace)");
    }
    return ExitCode.FAILED;
  }
}
