package dev.replan.adapters.internal.process;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;

/** Reads what Linux tells about processes; see proc(5). A process may vanish at any moment. */
final class Procfs {
  static final boolean AVAILABLE = new File("/proc/self/status").exists();

  private static final String NEWEST_PID = "/proc/sys/kernel/ns_last_pid";

  /** Past this many new process ids, listing all processes is quicker than trying each id. */
  private static final int MOST_TRIED = 500;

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
    if (field(text, "Tgid") != pid || text.contains("\nState:\tZ")) {
      return Optional.empty();
    }
    return Optional.of(
        new Status(field(text, "PPid"), field(text, "NSsid"), field(text, "VmRSS") << 10));
  }

  static boolean hasVariable(long pid, String assignment) {
    return read("/proc/" + pid + "/environ").contains(assignment + '\0');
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

  /** Returns the processor time of a process and of the children that it has waited for. */
  static long cpuNanos(long pid) {
    String stat = read("/proc/" + pid + "/stat");
    // After the name come the state and ten more fields, and then four times in hundredths of a
    // second.
    return Arrays.stream(stat.substring(stat.lastIndexOf(')') + 1).strip().split(" "))
            .skip(11)
            .limit(4)
            .mapToLong(Long::parseLong)
            .sum()
        * 10_000_000;
  }
}
