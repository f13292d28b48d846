package dev.replan.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.MeasureColumn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report takes a world's factors and measures from the file, whichever they are. */
class FactorsAndMeasuresTest {
  @TempDir Path folder;

  @Test
  void aFourthFactorAndAMeasureAppearEverywhere() throws IOException {
    Dataset episodes =
        episodes("delay", "impact", "friendliness", "wind")
            .describedBy(
                List.of(new FactorColumn("wind", "m/s", "how hard it blows")),
                List.of(new MeasureColumn("coins", "gold", "what the agent has earned")));

    Report report = Report.write(episodes, Reports.PLAIN, folder);

    assertThat(report.answer()).contains("- By wind: b wins at -1 m/s; a wins at 2 m/s.");
    assertThat(report.page())
        .content()
        .contains("id=\"factor-wind\"", "how hard it blows", "what the agent has earned");
    for (String file :
        List.of(
            "tables/success-by-factor.md",
            "figures/success-by-factor.svg",
            "statistics/success-effects.csv",
            "statistics/level-verdicts.csv")) {
      assertThat(folder.resolve(file)).content().containsIgnoringCase("wind");
    }
    assertThat(folder.resolve("tables/measures.md")).content().contains("coins (gold)");
    assertThat(folder.resolve("figures/measures.svg")).content().contains("coins");
    assertThat(folder.resolve("statistics/paired-measures.csv"))
        .content()
        .contains("coins,b-a,8,256,-7,");
    assertThat(WrittenFiles.in(folder).names()).allMatch(ReportFolder.Subject.EPISODES::mayWrite);
  }

  @Test
  void theMapsAreDrawnOverTheFactorsThatThereAre() {
    assertThat(Reports.statistics(contents("rain", "wind")).get("cell-contrasts"))
        .startsWith("rain,wind,pair,");
    assertThat(Reports.statistics(contents("wind")).get("cell-contrasts")).startsWith("wind,pair,");
    assertThat(contents("wind").layout().blocks().toString()).contains("who-wins", "label=Wind");
  }

  @Test
  void aWorldWithoutFactorsGetsVerdictsAndNoWordOfThePapers() {
    Contents contents = contents();

    assertThat(contents.layout().answer().blocks().toString()).contains("a wins");
    assertThat(contents.notes() + "" + contents.layout().blocks())
        .doesNotContain("delay", "impact", "friendliness");
  }

  private static Contents contents(String... factors) {
    return new Contents(episodes(factors), Reports.PLAIN);
  }

  /** Agent a wins where the last factor is 2 or there is none, and b where it is -1. */
  private static Dataset episodes(String... factors) {
    var csv = new StringBuilder("agent,map,");
    Stream.of(factors).forEach(factor -> csv.append(factor + ","));
    csv.append("seed,success,rules,coins\n");
    for (int row = 0; row < 32 << factors.length; row++) {
      boolean isA = row % 2 == 0;
      boolean suitsA = true;
      csv.append((isA ? "a,m" : "b,m") + row / 2 % 8 + ",");
      for (int factor = 0; factor < factors.length; factor++) {
        suitsA = (row >> (5 + factor)) % 2 == 0;
        csv.append(suitsA ? "2," : "-1,");
      }
      csv.append(row / 16 % 2 + "," + (isA == suitsA) + ",r," + (isA ? 5 : -2) + "\n");
    }
    return Reports.read(csv.toString());
  }
}
