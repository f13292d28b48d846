package dev.replan.cli;

import dev.replan.lab.experiment.Watchdog;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Turns a plugin's call of {@link System#exit} into a failure that names it. The call cannot be
 * refused, but a shutdown hook can let the batch save its work and then choose the exit code.
 */
final class ExitGuard {
  private static final Duration TIME_TO_SAVE = Duration.ofSeconds(5);
  private static final long POLL_NANOS = Duration.ofMillis(20).toNanos();

  /** Other hooks end the planners' programs and remove temporary files meanwhile. */
  private static final Duration TIME_FOR_OTHER_HOOKS = Duration.ofMillis(500);

  private ExitGuard() {}

  /** Guards the command that runs on this thread. */
  static void install(PrintWriter err) {
    Thread command = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> inspect(command, err)));
  }

  private static void inspect(Thread command, PrintWriter err) {
    Thread.getAllStackTraces()
        .forEach(
            (thread, stack) ->
                callerOfExit(stack)
                    .filter(
                        caller ->
                            !caller.getClassName().startsWith(Main.class.getPackageName() + "."))
                    .ifPresent(caller -> fail(thread, caller, command, err)));
  }

  private static void fail(
      Thread culprit, StackTraceElement caller, Thread command, PrintWriter err) {
    List<String> activities = Watchdog.activities(culprit);
    command.interrupt();
    long start = System.nanoTime();
    for (long waited = 0; waited < TIME_TO_SAVE.toNanos(); waited = System.nanoTime() - start) {
      if (waited > TIME_FOR_OTHER_HOOKS.toNanos()
          && callerOfExit(command.getStackTrace()).isPresent()) {
        break;
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    String who = activities.isEmpty() ? "a plugin" : String.join(" or ", activities);
    err.println("replan: " + who + " ended the process with System.exit, at " + caller);
    Runtime.getRuntime().halt(ExitCode.FAILED);
  }

  private static Optional<StackTraceElement> callerOfExit(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .dropWhile(
            frame ->
                !(frame.getClassName().equals(Runtime.class.getName())
                    && frame.getMethodName().equals("exit")))
        .filter(frame -> !"java.base".equals(frame.getModuleName()))
        .findFirst();
  }
}
