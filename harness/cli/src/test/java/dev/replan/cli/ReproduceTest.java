package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReproduceTest {
  @TempDir Path out;

  @Test
  void reactiveAgentsComeNearTheReferenceValuesOfTable3() throws IOException {
    Invocation run = replan("reproduce", "--agents", "inactive,greedy,random", "--out", out);

    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out())
        .containsPattern("small +9 \\[9] +65 \\[65] +90-160 \\[90-160]")
        .containsPattern("13x13 +4 \\[4] +481 \\[481] +650-1248 \\[650-1248]");
    List<String[]> rows = rows();
    assertThat(rows).hasSize(3 * 4185);
    assertNear(run, rows, "inactive", 0.03, 0.25, 0.30, 0.32, 0.38);
    assertNear(run, rows, "greedy", 0.06, 0.61, 0.57, 0.56, 0.68);
    assertNear(run, rows, "random", 0.09, 0.64, 0.52, 0.40, 0.42);
  }

  @Test
  void quickIsOneRepeatOfTwoClassesAndItsSlowPlannerComesNearThePapersFour() throws IOException {
    Invocation run = replan("reproduce", "--quick", "--agents", "goap-2013", "--out", out);

    assertThat(rows()).hasSize(18 * 45);
    assertNear(run, rows(), "goap-2013", 0.10, 0.79, 0.6625);
  }

  @Test
  void classesAndRepeatsCutTheDesignDown() throws IOException {
    replan("reproduce", "--classes", "large", "--repeats", 2, "--agents", "inactive", "--out", out);

    assertThat(rows()).hasSize(9 * 45 * 2).allMatch(row -> row[2].equals("large"));
    assertThat(replan("reproduce", "--classes", "smal").err()).contains("did you mean 'small'?");
  }

  private List<String[]> rows() throws IOException {
    return Files.readAllLines(out.resolve("episodes.csv")).stream()
        .skip(1)
        .map(line -> line.split(","))
        .toList();
  }

  private static void assertNear(
      Invocation run, List<String[]> rows, String agent, double tolerance, double... reference) {
    List<String> classes = List.of("small", "medium", "large", "13x13");
    for (int i = 0; i < reference.length; i++) {
      String className = classes.get(i);
      double rate =
          rows.stream()
              .filter(row -> row[1].equals(agent) && row[2].equals(className))
              .mapToInt(row -> row[9].equals("true") ? 1 : 0)
              .average()
              .orElseThrow();
      assertThat(rate).as(agent + " on " + className).isCloseTo(reference[i], within(tolerance));
      assertThat(run.out()).contains(String.format(Locale.ROOT, "%.2f [%.2f]", rate, reference[i]));
    }
  }
}
