package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.config.TextFiles;
import dev.replan.lab.experiment.StalledException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns every fault into one message and an exit code. Lambdas in its place would keep picocli's
 * interfaces out of the launcher's archive of classes.
 */
final class FaultMessages implements IParameterExceptionHandler, IExecutionExceptionHandler {
  private final PrintWriter err;

  FaultMessages(PrintWriter err) {
    this.err = err;
  }

  @Override
  public int handleParseException(ParameterException e, String[] args) {
    err.println("replan: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.BAD_INPUT;
  }

  @Override
  public int handleExecutionException(Exception e, CommandLine command, ParseResult parsed) {
    return failed(e, err);
  }

  static int failed(Exception e, PrintWriter err) {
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
