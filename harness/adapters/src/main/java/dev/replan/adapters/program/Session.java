package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallLimits;
import dev.replan.adapters.internal.process.LivingProcess;
import dev.replan.adapters.internal.process.ProcessEnding;
import dev.replan.adapters.protocol.JsonLines;
import dev.replan.adapters.protocol.Message;
import dev.replan.adapters.protocol.ProgramFault;
import dev.replan.adapters.protocol.Reply;
import dev.replan.config.Quantities;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** The conversation with one living process. After a fault, it must be {@link #abort}ed. */
final class Session {
  private final LivingProcess process;
  private final JsonLines lines;
  private final Secrets secrets;
  private volatile Optional<ProcessEnding> ending = Optional.empty();

  Session(LivingProcess process, Secrets secrets) {
    this.process = process;
    this.secrets = secrets;
    this.lines = new JsonLines(process.stdout(), process.stdin(), process.lastOutput()::addLine);
  }

  /**
   * Asks within limits.
   *
   * @param timeKey the key with which the user sets this limit on time
   * @throws CancellationException if the thread is interrupted or Replan is exiting
   */
  Reply ask(Message message, CallLimits limits, String timeKey) {
    Optional<Reply> reply;
    boolean withinLimits;
    process.beginTurn(limits);
    try {
      reply = Optional.of(lines.ask(message));
    } catch (UncheckedIOException hungUp) {
      reply = Optional.empty();
    } finally {
      withinLimits = process.endTurn();
    }
    if (withinLimits && reply.isPresent()) {
      return reply.get();
    }
    ending = process.finish();
    throw new ProgramFault(
        "the program "
            + ending.map(how -> describe(how, limits, timeKey)).orElse("closed its output"));
  }

  long cpuNanos() {
    return process.cpuNanos();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  boolean outgrewItsMemory() {
    return ending.equals(Optional.of(ProcessEnding.Stopped.MEMORY));
  }

  /** Ends the process, and returns the fault with its last lines, fit to be published. */
  ProgramFault abort(ProgramFault fault) {
    process.kill();
    String words = Transcript.of("", process.lastOutput().text(), secrets).lastWords();
    return new ProgramFault(
        secrets.publishable(fault.toString()) + (words.isEmpty() ? "" : "; it printed: " + words));
  }

  void kill() {
    process.kill();
  }

  /** Lets the program save what it has and exit. */
  void hangUp() {
    process.closeInput();
  }

  /** Waits a moment for that, and then kills what is left. */
  void close() {
    process.finish();
  }

  private static String describe(ProcessEnding ending, CallLimits limits, String timeKey) {
    if (!(ending instanceof ProcessEnding.Stopped cause)) {
      return Classifier.describeExit(((ProcessEnding.Exited) ending).code());
    }
    return switch (cause) {
      case TIME ->
          "gave no answer within its %s of %ss"
              .formatted(timeKey, Quantities.plain(limits.nanos() / 1e9));
      case MEMORY -> "grew past its memory-limit of " + Classifier.size(limits.memoryBytes());
      case OUTPUT ->
          "printed more than its output-limit of %s for one answer"
              .formatted(Classifier.size(limits.outputBytes()));
      case DISK ->
          "wrote more than " + Classifier.size(CallLimits.DISK_BYTES) + " of temporary files";
      case INTERRUPTED -> throw new CancellationException("interrupted");
    };
  }
}
