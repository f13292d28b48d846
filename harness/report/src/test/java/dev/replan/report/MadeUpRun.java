package dev.replan.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes up episodes in Replan's own layout. An agent wins the first so many repeats of a map. */
final class MadeUpRun {
  private static final String HEADER =
      "agent,class,map,impact,seed,outcome,success,time,planner_calls,timeout,elapsed,repeat,"
          + "failed_calls,rules";

  private final int repeats;
  private final List<Map<String, String>> rows = new ArrayList<>();

  MadeUpRun(int repeats) {
    this.repeats = repeats;
  }

  /** Adds an agent, which plans if its name starts with "plan". */
  MadeUpRun with(String agent, int... winsByMap) {
    for (int map = 0; map < winsByMap.length; map++) {
      for (int repeat = 1; repeat <= repeats; repeat++) {
        boolean won = repeat <= winsByMap[map];
        List<Object> cells =
            List.of(
                agent,
                "c",
                "m" + map,
                0.1,
                1_000_000 * (map + 1) + repeat,
                won ? "success" : "timeout",
                won,
                won ? 1 : "",
                agent.startsWith("plan") ? 1 : 0,
                60,
                won ? 1 : 60,
                repeat,
                0,
                "r");
        Map<String, String> row = new LinkedHashMap<>();
        Stream.of(HEADER.split(",")).forEach(name -> row.put(name, "" + cells.get(row.size())));
        rows.add(row);
      }
    }
    return this;
  }

  /** Sets a column in the rows that have all of some values, written as "agent=a". */
  MadeUpRun set(String column, UnaryOperator<String> value, String... where) {
    rows.stream()
        .filter(row -> matches(row, where))
        .forEach(row -> row.put(column, value.apply(row.get(column))));
    return this;
  }

  MadeUpRun set(String column, String value, String... where) {
    return set(column, old -> value, where);
  }

  MadeUpRun without(String... where) {
    rows.removeIf(row -> matches(row, where));
    return this;
  }

  String csv() {
    return rows.stream()
        .map(row -> String.join(",", row.values()) + "\n")
        .collect(Collectors.joining("", HEADER + "\n", ""));
  }

  private static boolean matches(Map<String, String> row, String... where) {
    return Stream.of(where)
        .allMatch(test -> row.entrySet().stream().anyMatch(cell -> cell.toString().equals(test)));
  }
}
