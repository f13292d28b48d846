package dev.replan.report.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.report.bench.BenchAnswer.Standing;
import java.util.List;
import org.junit.jupiter.api.Test;

class BenchAnswerTest {
  private static final Standing PLAIN = new Standing("plain", 8, 7, 6);

  @Test
  void mostTasksWinAndBetterScoresAreNamed() {
    assertThat(against(new Standing("wide", 9, 6.5, 8)))
        .isEqualTo(
            "wide wins on these tasks: it solves 9 of 10 tasks, against 8 for plain."
                + " The best quality score is that of plain: 7.00 against 6.50.");
  }

  @Test
  void qualityBreaksATieAndThenSpeed() {
    assertThat(against(new Standing("neat", 8, 8, 1)))
        .startsWith("neat wins")
        .contains("better plans");
    assertThat(against(new Standing("fast", 8, 7, 7)))
        .startsWith("fast wins")
        .contains("less time");
  }

  @Test
  void equalOrIdlePlannersHaveNoWinner() {
    assertThat(against(new Standing("twin", 8, 7, 6))).startsWith("plain and twin share the lead");
    List<Standing> idle = List.of(new Standing("a", 0, 0, 0), new Standing("b", 0, 0, 0));
    assertThat(BenchAnswer.sentences(idle, 10)).startsWith("No planner wins");
  }

  private static String against(Standing other) {
    return BenchAnswer.sentences(List.of(PLAIN, other), 10);
  }
}
