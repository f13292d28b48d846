package dev.replan.adapters.internal.process;

import dev.replan.pddl.solve.CpuAccount;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Counts the processor time of a call, over every thread of every process. While it runs they are
 * sampled. When it ends by itself, a shell that has waited for it tells the whole.
 */
final class CpuTime {
  private static final File SHELL = new File("/bin/sh");
  private static final String REPORT = ".cpu-time";

  /** The second line of {@code times} is the user and the system time of all that has ended. */
  private static final String SCRIPT = "\"$@\"; code=$?; times >" + REPORT + "; exit $code";

  private static final Pattern TIME = Pattern.compile("(\\d+)m(\\d+(?:[.,]\\d+)?)s");

  private final CpuAccount account;
  private final Map<Long, Long> nanosByProcess = new HashMap<>();

  CpuTime(CpuAccount account) {
    this.account = account;
  }

  static List<String> reporting(List<String> command) {
    return SHELL.canExecute()
        ? Stream.concat(Stream.of("" + SHELL, "-c", SCRIPT, "sh"), command.stream()).toList()
        : command;
  }

  /** Samples the processes, and returns whether they have used more than they may. */
  boolean isSpentBy(List<ProcessHandle> processes) {
    for (ProcessHandle process : processes) {
      process
          .info()
          .totalCpuDuration()
          .ifPresent(time -> nanosByProcess.merge(process.pid(), time.toNanos(), Math::max));
    }
    account.note(nanosByProcess.values().stream().mapToLong(Long::longValue).sum());
    return account.isOverdrawn();
  }

  /** Reads the shell's report, and returns whether the call used more than it may. */
  boolean wasSpentIn(CallFolder folder) throws IOException {
    File report = folder.file(REPORT);
    if (report.isFile()) {
      double seconds =
          TIME.matcher(Files.readString(report.toPath(), StandardCharsets.ISO_8859_1))
              .results()
              .skip(2)
              .mapToDouble(
                  time ->
                      60 * Double.parseDouble(time.group(1))
                          + Double.parseDouble(time.group(2).replace(',', '.')))
              .sum();
      account.note(Math.round(seconds * 1e9));
    }
    return account.isOverdrawn();
  }
}
