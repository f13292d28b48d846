package dev.replan.adapters.program;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Fits the heap of any JVM that a call starts to the call's memory limit. Left alone, a JVM sizes
 * its heap by the machine, and on a large one outgrows the limit before it first collects garbage.
 */
final class JavaHeap {
  /** What a JVM prints when it takes options from a variable. */
  static final Pattern NOTICE =
      Pattern.compile("(?m)^(NOTE: )?Picked up \\w*JAVA\\w*OPTIONS: .*\\n?");

  private static final String OPTIONS = "JAVA_TOOL_OPTIONS";
  private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use\\w+GC\\b");
  private static final long LEAST_MEGABYTES = 16;

  private JavaHeap() {}

  /** Returns the variables with a heap size in front of the user's options, which thus win. */
  static Map<String, String> added(Map<String, String> variables, long memoryBytes) {
    Map<String, String> all = new HashMap<>(variables);
    for (String name : new String[] {OPTIONS, "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"}) {
      String inherited = System.getenv(name);
      if (inherited != null) {
        // Replan's launchers choose a collector, and a JVM that is given two does not start.
        all.putIfAbsent(name, COLLECTOR.matcher(inherited).replaceAll(""));
      }
    }
    String heap = "-Xmx" + Math.max(LEAST_MEGABYTES, (memoryBytes >> 20) * 3 / 4) + "m";
    all.merge(OPTIONS, heap, (users, ours) -> ours + " " + users);
    return all;
  }
}
