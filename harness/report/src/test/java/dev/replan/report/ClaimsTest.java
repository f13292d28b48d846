package dev.replan.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.report.section.Block;
import dev.replan.report.table.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Builds one world in which every claim is true, and its mirror image. */
class ClaimsTest {
  private static final RunFacts PAPER = new RunFacts("paper", 0, true, List.of(), List.of());

  @Test
  void everyClaimHoldsWhereItWasPlanted() {
    PageOutline layout = layout(world(1));
    assertThat(verdicts(layout)).hasSize(11).containsOnly("holds");
    assertThat(opening(layout)).startsWith("The paper reproduces: all 8 of its claims hold");
  }

  @Test
  void noClaimHoldsWhereItsOppositeWasPlanted() {
    PageOutline layout = layout(world(-1));
    assertThat(verdicts(layout)).hasSize(11).containsOnly("does not hold");
    assertThat(opening(layout)).startsWith("The paper does not reproduce: by its own tests, 0 of");
  }

  @Test
  void theOpeningNamesWhatKeepsThePaperFromReproducingInFull() {
    assertThat(opening(layout(world(1).replace("13x13", "large"))))
        .isEqualTo(
            "The paper reproduces in part: by its own tests, 7 of its 8 claims hold in full, and"
                + " none is contradicted. Not tested: “Greedy wins on 13x13”.");
  }

  @Test
  void claimsWithoutTheirEpisodesAreNotTested() {
    assertThat(verdicts(layout("agent,success\ngreedy,true\ngreedy,false")))
        .containsOnly("not tested");
  }

  private static String world(int sign) {
    var csv =
        new StringBuilder("agent,class,delay,impact,friendliness,success,time,planner_calls\n");
    for (String agent : List.of("goap", "greedy", "inactive", "random")) {
      boolean plans = agent.equals("goap");
      for (int cell = 0; cell < 8; cell++) {
        boolean small = cell % 2 == 0;
        boolean calm = cell / 2 % 2 == 0;
        boolean gentle = cell / 4 == 0;
        int likesCalm = plans ? 14 : agent.equals("random") ? 10 : -5;
        int edge = plans ? (small ? 24 : 0) : agent.equals("greedy") && !small ? 10 : 0;
        int impact = sign > 0 ? 0 : gentle ? 18 : -18;
        int wins = 50 + impact + sign * (edge + (calm ? likesCalm : -likesCalm));
        for (int i = 0; i < 400; i++) {
          csv.append(agent + (small ? ",small," : ",13x13,") + (calm ? "3," : "0.5,"))
              .append((gentle ? "0.05,0," : "0.2,0,") + (i % 100 < wins) + ",")
              .append((30 + i % 5 - (plans ? 10 * sign : 0)) + (plans ? ",1\n" : ",0\n"));
        }
      }
    }
    return csv.toString();
  }

  private static String opening(PageOutline layout) {
    return ((Block.Text) layout.answer().blocks().get(0)).text();
  }

  private static PageOutline layout(String csv) {
    return new Contents(Reports.read(csv), PAPER).layout();
  }

  private static List<String> verdicts(PageOutline layout) {
    var claims = (Block.Tabular) layout.closing().get(0).blocks().get(0);
    return claims.table().rows().stream().map(row -> row.get(2)).map(Cell::text).toList();
  }
}
