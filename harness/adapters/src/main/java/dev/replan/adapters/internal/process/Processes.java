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
    Supervisor supervisor = Supervisor.get();
    String marker = supervisor.markerOf(folder.path());
    ProcessBuilder builder =
        new ProcessBuilder(supervisor.detached(command))
            .directory(folder.path().toFile())
            .redirectOutput(folder.file(CallFolder.STDOUT))
            .redirectError(folder.file(CallFolder.STDERR));
    builder.environment().put("TMPDIR", folder.path().toString());
    builder.environment().putAll(variables);
    builder.environment().put(Supervisor.MARKER, marker);

    ProcessEnding ending;
    try {
      long start = System.nanoTime();
      Process process = builder.start();
      ProcessTree tree = new ProcessTree(process, Supervisor.MARKER + "=" + marker);
      supervisor.watch(tree);
      try {
        process.getOutputStream().close();
        ending = await(process, tree, folder, limits, cpu, start);
      } finally {
        supervisor.release(tree);
      }
    } catch (IOException e) {
      ending = new ProcessEnding.NotStarted(String.valueOf(e.getMessage()));
    } catch (InterruptedException e) {
      ending = Stopped.INTERRUPTED;
    }
    if (ending == Stopped.INTERRUPTED || supervisor.isClosing()) {
      Thread.currentThread().interrupt();
      return Stopped.INTERRUPTED;
    }
    return ending;
  }

  private static ProcessEnding await(
      Process process,
      ProcessTree tree,
      CallFolder folder,
      CallLimits limits,
      @Nullable CpuTime cpu,
      long start)
      throws InterruptedException, IOException {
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
        if (ASKED_TO_END.contains(process.exitValue())) {
          // A scheduler signals a job's processes one by one, so the harness may be next.
          Thread.sleep(SHUTDOWN_GRACE_MILLIS);
        }
        return new ProcessEnding.Exited(process.exitValue());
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
