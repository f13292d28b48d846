package dev.replan.adapters.internal.process;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Reads what Linux tells about processes; see proc(5). A process may vanish at any moment. */
final class Procfs {
  static final boolean AVAILABLE = new File("/proc/self/status").exists();

  private static final String NEWEST_PID = "/proc/sys/kernel/ns_last_pid";

  /** Past this many new process ids, listing all processes is quicker than trying each id. */
  private static final int MOST_TRIED = 500;

  private static final long EXEC_PATIENCE = TimeUnit.SECONDS.toNanos(1);

  /** A live process. */
  record Status(long parent, long session, long residentBytes) {}

  private Procfs() {}

  /** Returns the id that was handed out last, or 0 if the kernel does not tell. */
  static long newestPid() {
    return leadingNumber(read(NEWEST_PID), 0);
  }

  /** Returns ids among which are those of all processes started between two others. */
  static LongStream startedBetween(long older, long newest) {
    if (newest > 0 && newest >= older && newest - older < MOST_TRIED) {
      return LongStream.rangeClosed(older + 1, newest);
    }
    return Arrays.stream(Objects.requireNonNullElse(new File("/proc").list(), new String[0]))
        .filter(name -> Character.isDigit(name.charAt(0)))
        .mapToLong(Long::parseLong);
  }

  /** Returns nothing for a thread, or for a process that has ended. */
  static Optional<Status> status(long pid) {
    String text = read("/proc/" + pid + "/status");
    // A process whose first thread has ended shows as a zombie while its other threads run.
    boolean ended = text.contains("\nState:\tZ") && field(text, "Threads") <= 1;
    if (field(text, "Tgid") != pid || ended) {
      return Optional.empty();
    }
    return Optional.of(
        new Status(field(text, "PPid"), field(text, "NSsid"), field(text, "VmRSS") << 10));
  }

  /** Waits for a process that is loading a program, as its environment then reads short. */
  static boolean hasVariable(long pid, String assignment) {
    String path = "/proc/" + pid + "/environ";
    long start = System.nanoTime();
    while (true) {
      String environment = read(path);
      if (environment.contains(assignment + '\0')) {
        return true;
      }
      if (!Stat.of(pid).hasMoreEnvironmentThan(environment.length())
          || !new File(path).canRead()
          || System.nanoTime() - start > EXEC_PATIENCE) {
        return false;
      }
      LockSupport.parkNanos(50_000);
    }
  }

  /** Returns the processor time of a process and of the children that it has waited for. */
  static long cpuNanos(long pid) {
    return Stat.of(pid).cpuNanos();
  }

  private static long field(String status, String name) {
    int at = status.indexOf('\n' + name + ':');
    return at < 0 ? 0 : leadingNumber(status, at + name.length() + 2);
  }

  private static long leadingNumber(String text, int from) {
    int at = from;
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    long value = 0;
    while (at < text.length() && Character.isDigit(text.charAt(at))) {
      value = value * 10 + text.charAt(at++) - '0';
    }
    return value;
  }

  private static String read(String path) {
    File file = new File(path);
    if (!file.exists()) {
      return "";
    }
    try (InputStream in = new FileInputStream(file)) {
      StringBuilder text = new StringBuilder();
      byte[] buffer = new byte[4096];
      for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
        text.append(new String(buffer, 0, count, StandardCharsets.ISO_8859_1));
      }
      return text.toString();
    } catch (IOException goneOrNotOurs) {
      return "";
    }
  }

  /** The fields of a process's {@code stat} file that follow its name. */
  private record Stat(List<String> fields) {
    // Fields are numbered as in proc(5).
    private static final int STATE = 3;
    private static final int FIRST_TIME = 14;
    private static final int LAST_TIME = 17;
    private static final int MEMORY_SIZE = 23;
    private static final int CODE_START = 26;
    private static final int ENVIRONMENT_START = 50;
    private static final int ENVIRONMENT_END = 51;

    private static final long NANOS_PER_TICK = 10_000_000;

    static Stat of(long pid) {
      String text = read("/proc/" + pid + "/stat");
      return new Stat(List.of(text.substring(text.lastIndexOf(')') + 1).strip().split(" ")));
    }

    long cpuNanos() {
      return IntStream.rangeClosed(FIRST_TIME, LAST_TIME).mapToLong(this::at).sum()
          * NANOS_PER_TICK;
    }

    /** The kernel notes where a new program's code starts only once its environment is there. */
    boolean hasMoreEnvironmentThan(int bytes) {
      boolean loading = bytes == 0 && at(MEMORY_SIZE) > 0 && at(CODE_START) == 0;
      return loading || at(ENVIRONMENT_END) - at(ENVIRONMENT_START) > bytes;
    }

    private long at(int number) {
      return number - STATE < fields.size() ? leadingNumber(fields.get(number - STATE), 0) : 0;
    }
  }
}
