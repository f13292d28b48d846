package dev.replan.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.report.dataset.DatasetFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each folder holds episodes and the files that R computed from them; see cases.R. */
class AgainstRTest {
  private static final List<String> NAMES = List.of("agent", "pair", "term", "q", "groups");

  @ParameterizedTest
  @ValueSource(strings = {"reference", "unbalanced", "separated", "aliased", "two", "twelve"})
  void matchesR(String name) throws IOException {
    Path folder = Reports.R_CASES.resolve(name);
    Map<String, String> ours =
        Reports.statistics(
            new Contents(DatasetFile.read(folder.resolve("episodes.csv")), Reports.PLAIN));

    List<Path> files;
    try (Stream<Path> all = Files.list(folder)) {
      files = all.filter(file -> !file.endsWith("episodes.csv")).toList();
    }
    assertThat(files).hasSizeGreaterThanOrEqualTo(3);
    for (Path file : files) {
      String table = file.getFileName().toString().replace(".csv", "");
      compare(table, byKey(table, ours.get(table)), byKey(table, Files.readString(file)));
    }
  }

  private static void compare(
      String table,
      Map<String, Map<String, String>> ours,
      Map<String, Map<String, String>> theirs) {
    assertThat(ours.keySet()).as(table).isEqualTo(theirs.keySet());
    theirs.forEach(
        (key, row) ->
            row.forEach(
                (column, value) -> {
                  if (!NAMES.contains(column) && !column.equals("class")) {
                    // R's single-step p-values are themselves integrated by sampling.
                    boolean sampled = column.equals("p") && table.equals("success-contrasts");
                    assertThat(Double.parseDouble(ours.get(key).get(column)))
                        .as("%s, %s, %s", table, key, column)
                        .isCloseTo(Double.parseDouble(value), within(sampled ? 5e-4 : 1e-5));
                  }
                }));
  }

  /** Leaves out the class "only", which repeats the total. */
  private static Map<String, Map<String, String>> byKey(String table, String csv)
      throws IOException {
    List<String> columns = table.equals("studentized-range") ? List.of("q", "groups", "df") : NAMES;
    return Reports.rows(csv).stream()
        .filter(row -> !"only".equals(row.get("class")))
        .collect(
            Collectors.toMap(
                row -> row.getOrDefault("class", "all") + columns.stream().map(row::get).toList(),
                row -> row));
  }
}
