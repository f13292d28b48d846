package dev.replan.lab.bench;

import dev.replan.config.Checksums;
import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.OutsidePlanner;
import dev.replan.config.Quantities;
import dev.replan.config.Whereabouts;
import dev.replan.lab.bench.BenchRequest.Contender;
import dev.replan.lab.catalog.CodeFingerprint;
import dev.replan.lab.store.Differences;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What must stay the same for stored attempts to stand beside new ones. */
final class BenchTerms {
  private static final String TIME = "--time-limit";
  private static final String CPU = "--cpu-limit";
  private static final String NO_LIMIT = "none";
  private static final String MEMORY = "--memory-limit";
  private static final String BUILD = "build of Replan";
  private static final String PLANNER = "planner ";
  private static final String PARTIAL = "at least ";
  private static final Pattern LISTED_CHECKSUMS =
      Pattern.compile("\\{([^{}]+=\\p{XDigit}{64,})?}$");

  private BenchTerms() {}

  /** Replan's own build matters only if there are attempts to add. */
  static Map<String, String> of(BenchRequest request, boolean addsAttempts) {
    Map<String, String> settings = new LinkedHashMap<>();
    if (addsAttempts) {
      settings.put(BUILD, CodeFingerprint.replan());
    }
    settings.put(
        CPU,
        request.cpuLimit().isPresent() ? Quantities.plain(request.scoredLimit()) + "s" : NO_LIMIT);
    settings.put(TIME, Quantities.plain(request.timeLimit()) + "s");
    settings.put(MEMORY, Quantities.plain((double) request.budget().bytes() / (1 << 20)) + "MB");
    for (BenchTask task : request.tasks()) {
      settings.put(
          task(task.name()), Checksums.of(task.domain()) + " " + Checksums.of(task.problem()));
    }
    for (Contender contender : request.planners()) {
      settings.put(planner(contender.name()), identity(contender));
    }
    return settings;
  }

  /** Returns checksums alone, since an entry may hold paths and the values of variables. */
  private static String identity(Contender contender) {
    List<String> sums = new ArrayList<>(List.of(Checksums.of(contender.entry())));
    if (contender.planner() instanceof OutsidePlanner outside) {
      sums.add(Checksums.of(Whereabouts.hide(outside.command())));
      sums.addAll(outside.checksums().values());
    }
    sums.add(CodeFingerprint.plugins(contender.planner()));
    return String.join(" ", sums).strip();
  }

  /**
   * Rewrites a setting of the first release, which held a planner's entry itself and fewer
   * checksums.
   */
  static String migrated(String name, String value) {
    if (!holdsEntry(name, value)) {
      return value;
    }
    int end = endOfEntry(value);
    Stream<String> sums =
        Pattern.compile("=(\\p{XDigit}{64,})")
            .matcher(value.substring(end))
            .results()
            .map(sum -> " " + sum.group(1));
    return PARTIAL + Checksums.of(value.substring(0, end)) + sums.collect(Collectors.joining());
  }

  /** Returns the planners' entries among settings of the first release. */
  static List<String> writtenEntries(Map<String, String> settings) {
    return settings.entrySet().stream()
        .filter(setting -> holdsEntry(setting.getKey(), setting.getValue()))
        .map(setting -> setting.getValue().substring(0, endOfEntry(setting.getValue())))
        .toList();
  }

  private static boolean holdsEntry(String name, String value) {
    return name.startsWith(PLANNER) && !value.matches("(" + PARTIAL + ")?\\p{XDigit}{64}[^{]*");
  }

  private static int endOfEntry(String value) {
    Matcher files = LISTED_CHECKSUMS.matcher(value);
    return files.find() ? files.start() : value.length();
  }

  /**
   * Refuses a request that would mix results. What no standing attempt rests on may change.
   *
   * @param standing the stored attempts that the request keeps
   * @return the changes of code that the request accepts
   */
  static List<String> check(
      BenchRequest request,
      Map<String, String> before,
      Map<String, String> now,
      List<Attempt> standing) {
    Set<String> binding = new HashSet<>();
    for (Attempt attempt : standing) {
      binding.addAll(
          List.of(BUILD, CPU, TIME, MEMORY, task(attempt.task()), planner(attempt.planner())));
    }
    List<String> accepted = new ArrayList<>();
    now.forEach(
        (name, value) -> {
          String earlier =
              before.getOrDefault(
                  name, Map.of(BUILD, "unknown", CPU, NO_LIMIT).getOrDefault(name, value));
          if (binding.contains(name) && !agree(earlier, value)) {
            if (!request.acceptPlanners() || !isCode(name)) {
              throw new InputException(request.folder().toString(), refusal(name, earlier));
            }
            accepted.add(name);
          }
        });
    return accepted;
  }

  private static boolean agree(String earlier, String now) {
    return earlier.startsWith(PARTIAL)
        ? Stream.of(earlier.substring(PARTIAL.length()).split(" ")).allMatch(now::contains)
        : earlier.equals(now);
  }

  private static boolean isCode(String name) {
    return name.equals(BUILD) || name.startsWith(PLANNER);
  }

  private static String refusal(String name, String earlier) {
    if (name.equals(CPU) && earlier.equals(NO_LIMIT)) {
      return "its results were made without " + CPU + "; leave it out, or choose another --out";
    }
    if (name.equals(TIME) || name.equals(CPU) || name.equals(MEMORY)) {
      return "its results were made with %s %s; give the same, or choose another --out"
          .formatted(name, earlier);
    }
    return "the %s has changed since its results were stored; choose another --out%s"
        .formatted(name, isCode(name) ? ", or go on with " + Differences.OPTION : "");
  }

  private static String task(String name) {
    return "task '" + name + "'";
  }

  private static String planner(String name) {
    return PLANNER + Names.quote(name);
  }
}
