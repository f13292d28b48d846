package dev.replan.lab.batch;

import dev.replan.config.Checksums;
import dev.replan.lab.catalog.CodeFingerprint;
import dev.replan.lab.catalog.Version;
import dev.replan.lab.store.Provenance;
import dev.replan.lab.store.Sitting;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes the machine and the software of a sitting. */
public final class Machine {

  private Machine() {}

  /** Starts a sitting here and now. */
  public static Sitting sitting(int jobs, List<Path> plugins) {
    Map<String, String> facts = facts(jobs, plugins);
    if (!plugins.isEmpty()) {
      List<String> paths = plugins.stream().map(jar -> jar.toAbsolutePath().toString()).toList();
      facts.put(Provenance.PLUGIN_FILES, String.join("\n", paths));
    }
    return Sitting.start(facts);
  }

  /** Returns the machine and the software by label, in a new map. */
  public static Map<String, String> facts(int jobs, List<Path> plugins) {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put(Provenance.VERSION, Version.current());
    facts.put("Build", CodeFingerprint.replan());
    facts.put("Java", properties("java.vm.name", "java.runtime.version"));
    facts.put("System", properties("os.name", "os.version", "os.arch"));

    facts.put("CPU", processor());
    facts.put("Cores", Integer.toString(cores()));
    facts.put("Jobs", Integer.toString(jobs));
    facts.put("Heap limit", (Runtime.getRuntime().maxMemory() >> 20) + " MB");
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    facts.put("Load at the start", load < 0 ? "unknown" : String.format(Locale.ROOT, "%.2f", load));
    List<String> jars = new ArrayList<>();
    for (Path plugin : plugins) {
      jars.add(
          plugin.getFileName()
              + (Files.isRegularFile(plugin) ? " sha256:" + Checksums.of(plugin) : ""));
    }
    if (!jars.isEmpty()) {
      facts.put(Provenance.PLUGINS, String.join(", ", jars));
    }
    return facts;
  }

  public static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  private static String properties(String... names) {
    return Arrays.stream(names).map(System::getProperty).collect(Collectors.joining(" "));
  }

  /** Reads the name that Linux keeps in a file and Windows in a variable. */
  private static String processor() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst()
          .orElse("unknown");
    } catch (IOException | UncheckedIOException notLinux) {
      return Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), "unknown");
    }
  }
}
