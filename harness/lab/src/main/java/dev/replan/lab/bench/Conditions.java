package dev.replan.lab.bench;

import dev.replan.config.Checksums;
import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.OutsidePlanner;
import dev.replan.config.Quantities;
import dev.replan.lab.bench.BenchRequest.Contender;
import dev.replan.lab.store.Differences;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What must stay the same for stored attempts to stand beside new ones. */
final class Conditions {
  private static final String TIME = "--time-limit";
  private static final String MEMORY = "--memory-limit";

  private Conditions() {}

  static Map<String, String> of(BenchRequest request) {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put(TIME, Quantities.plain(request.timeLimit()) + "s");
    settings.put(MEMORY, Quantities.plain((double) request.budget().bytes() / (1 << 20)) + "MB");
    for (BenchTask task : request.tasks()) {
      settings.put(
          task(task.name()), Checksums.of(task.domain()) + " " + Checksums.of(task.problem()));
    }
    for (Contender contender : request.planners()) {
      String files =
          contender.planner() instanceof OutsidePlanner outside ? "" + outside.checksums() : "";
      settings.put(planner(contender.name()), contender.entry() + files);
    }
    return settings;
  }

  /**
   * Refuses a request that would mix results. What no standing attempt rests on may change.
   *
   * @param standing the stored attempts that the request keeps
   */
  static void check(
      BenchRequest request,
      Map<String, String> before,
      Map<String, String> now,
      List<Attempt> standing) {
    Set<String> binding = new HashSet<>();
    for (Attempt attempt : standing) {
      binding.addAll(List.of(TIME, MEMORY, task(attempt.task())));
      if (!request.acceptPlanners()) {
        binding.add(planner(attempt.planner()));
      }
    }
    now.forEach(
        (name, value) -> {
          String earlier = before.getOrDefault(name, value);
          if (binding.contains(name) && !earlier.equals(value)) {
            throw new InputException(request.folder().toString(), refusal(name, earlier));
          }
        });
  }

  private static String refusal(String name, String earlier) {
    if (name.equals(TIME) || name.equals(MEMORY)) {
      return "its results were made with %s %s; give the same, or choose another --out"
          .formatted(name, earlier);
    }
    return "the %s has changed since its results were stored; choose another --out%s"
        .formatted(name, name.startsWith("planner") ? ", or go on with " + Differences.OPTION : "");
  }

  private static String task(String name) {
    return "task '" + name + "'";
  }

  private static String planner(String name) {
    return "planner " + Names.quote(name);
  }
}
