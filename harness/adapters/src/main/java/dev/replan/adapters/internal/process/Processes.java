package dev.replan.adapters.internal.process;

import dev.replan.adapters.internal.process.ProcessEnding.Stopped;
import dev.replan.pddl.solve.CpuAccount;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs programs, with no shell between, and holds them to their limits. */
public final class Processes {
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  /** The exit codes of death by SIGHUP, SIGINT and SIGTERM. */
  private static final Set<Integer> ASKED_TO_END = Set.of(129, 130, 143);

  private static final long SHUTDOWN_GRACE_MILLIS = 300;

  private Processes() {}

  /** Does the work that the first run would otherwise be charged for. */
  public static void warmUp() {
    Supervisor.get();
  }

  /** Returns whether the harness is exiting, so that files and programs are being taken away. */
  public static boolean isClosing() {
    return Supervisor.get().isClosing();
  }

  /** Runs a command in a folder, which gets its output. Nothing of it is running afterwards. */
  public static ProcessEnding run(
      List<String> command, Map<String, String> variables, CallFolder folder, CallLimits limits) {
    return run(command, variables, folder, limits, null);
  }

  /** Runs a command that is also held to a limit on its processor time. */
  public static ProcessEnding metered(
      List<String> command,
      Map<String, String> variables,
      CallFolder folder,
      CallLimits limits,
      CpuAccount cpu) {
    return run(CpuTime.reporting(command), variables, folder, limits, new CpuTime(cpu));
  }

  private static ProcessEnding run(
      List<String> command,
      Map<String, String> variables,
      CallFolder folder,
      CallLimits limits,
      @Nullable CpuTime cpu) {
    ProcessBuilder builder =
        builder(command, variables, folder)
            .redirectOutput(folder.file(CallFolder.STDOUT))
            .redirectError(folder.file(CallFolder.STDERR));

    ProcessEnding ending;
    try {
      long start = System.nanoTime();
      ProcessTree tree = Supervisor.get().start(builder, folder);
      try {
        tree.root().getOutputStream().close();
        ending = await(tree, folder, limits, cpu, start);
      } finally {
        Supervisor.get().release(tree);
      }
    } catch (IOException e) {
      ending = new ProcessEnding.NotStarted(String.valueOf(e.getMessage()));
    } catch (InterruptedException e) {
      ending = Stopped.INTERRUPTED;
    }
    return wasInterrupted(ending) ? Stopped.INTERRUPTED : ending;
  }

  /** Prepares a command that runs in a folder, for {@link Supervisor#start}. */
  static ProcessBuilder builder(
      List<String> command, Map<String, String> variables, CallFolder folder) {
    ProcessBuilder builder =
        new ProcessBuilder(Supervisor.get().detached(command)).directory(folder.path().toFile());
    builder.environment().put("TMPDIR", folder.path().toString());
    builder.environment().putAll(variables);
    return builder;
  }

  static ProcessEnding exitOf(Process ended) throws InterruptedException {
    if (ASKED_TO_END.contains(ended.exitValue())) {
      // A scheduler signals a job's processes one by one, so the harness may be next.
      Thread.sleep(SHUTDOWN_GRACE_MILLIS);
    }
    return new ProcessEnding.Exited(ended.exitValue());
  }

  /** Says whether an ending is the harness's own doing, and if so sets the interrupt flag. */
  static boolean wasInterrupted(@Nullable ProcessEnding ending) {
    boolean interrupted = ending == Stopped.INTERRUPTED || isClosing();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return interrupted;
  }

  private static ProcessEnding await(
      ProcessTree tree, CallFolder folder, CallLimits limits, @Nullable CpuTime cpu, long start)
      throws InterruptedException, IOException {
    Process process = tree.root();
    while (true) {
      long left = limits.nanos() - (System.nanoTime() - start);
      boolean exited = process.waitFor(Math.min(left, POLL_NANOS), TimeUnit.NANOSECONDS);
      if (folder.printedBytes() > limits.outputBytes()) {
        return Stopped.OUTPUT;
      }
      if (cpu != null && (exited ? cpu.wasSpentIn(folder) : cpu.isSpentBy(tree.members()))) {
        return Stopped.TIME;
      }
      if (exited) {
        return exitOf(process);
      }
      if (left <= POLL_NANOS) {
        return Stopped.TIME;
      }
      if (tree.residentBytes() > limits.memoryBytes()) {
        return Stopped.MEMORY;
      }
      if (folder.totalBytes() > CallLimits.DISK_BYTES) {
        return Stopped.DISK;
      }
    }
  }
}
