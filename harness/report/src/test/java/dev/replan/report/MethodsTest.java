package dev.replan.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.report.section.Block;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MethodsTest {
  private static final RunFacts FACTS =
      new RunFacts(
          "test", 0, false, List.of(), List.of(Map.entry("Seed", "7"), Map.entry("Replan", "9.9")));

  @Test
  void theParagraphGivesDesignTestsAndVersions() {
    assertThat(methods(new MadeUpRun(3).with("a", 1, 2, 3, 1, 2).with("b", 0, 1, 2, 3, 1)))
        .contains(
            "2 agents (a and b) for 30 episodes in all, on 5 maps",
            "time-out 60 s",
            "impact (0.1)",
            "3 repeats",
            "paired by map, condition and seed",
            "Holm",
            "Replan 9.9 and the seed 7");
  }

  @Test
  void itClaimsNoTestThatWasNotMade() {
    assertThat(methods(new MadeUpRun(3).with("a", 1, 2).with("b", 0, 1)))
        .contains("no difference was tested")
        .doesNotContain("Student");
  }

  private static String methods(MadeUpRun run) {
    return new Contents(Reports.read(run.csv()), FACTS)
        .layout().blocks().stream().filter(Block.Passage.class::isInstance).toList().toString();
  }
}
