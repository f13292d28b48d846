package dev.replan.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.MeasureColumn;
import dev.replan.report.dataset.SweptColumn;
import dev.replan.report.statistics.RateOverMaps;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SweepReportTest {
  /**
   * Six maps in two classes of a sweep, with other seeds in each. Map m is won m times of 10, or
   * twice that.
   */
  private static String csv(String key) {
    var csv =
        new StringBuilder(
            "agent,class,map,impact,seed,success,repeat,rules,gold,agent.options.style,class."
                + key
                + "\n");
    String suffix = key.substring(key.indexOf('.') + 1);
    for (int value = 1; value <= 2; value++) {
      for (int map = 0; map < 6; map++) {
        for (int repeat = 1; repeat <= 10; repeat++) {
          for (String style : List.of("bold", "shy")) {
            csv.append(
                "a@style=%s,c@%s=%s,m%s,0.1,%s,%s,%s,r,3,%s,%s\n"
                    .formatted(
                        style,
                        suffix,
                        value,
                        map,
                        1_000_000 * (10 * value + map) + repeat,
                        style.equals("bold") && repeat <= map * value,
                        repeat,
                        style,
                        value));
          }
        }
      }
    }
    return csv.toString();
  }

  @Test
  void sweptColumnsAreNeitherFactorsNorMeasures() {
    Dataset data = Reports.read(csv("duel.deal"));

    assertThat(data.sweeps())
        .extracting(SweptColumn::key)
        .containsExactly("options.style", "duel.deal");
    assertThat(data.factors()).extracting(FactorColumn::name).containsExactly("impact");
    assertThat(data.measures()).extracting(MeasureColumn::name).containsExactly("gold");
    assertThat(data.unreadColumns()).isEmpty();
  }

  @Test
  void theClassesOfASweepAreTheSameMapsUnlessTheGeneratorIsSwept() {
    assertThat(Reports.read(csv("duel.deal")).mapCount()).isEqualTo(6);
    assertThat(Reports.read(csv("generate.seed")).mapCount()).isEqualTo(12);
  }

  @Test
  void theIntervalIsOverMaps() {
    Dataset bold =
        Reports.read(csv("duel.deal"))
            .where(row -> row.agent().endsWith("bold") && row.worldClass().endsWith("1"));

    // In R: t.test(0:5 / 10, conf.level = 1 - 0.05 / 5) ends at 0.558.
    assertThat(RateOverMaps.of(bold).estimate().high()).isCloseTo(0.558, within(0.001));
  }

  @Test
  void theTablesJoinWhatDiffersInOneValue() {
    Map<String, String> tables =
        Reports.tables(new Contents(Reports.read(csv("duel.deal")), Reports.PLAIN));

    assertThat(tables.get("class-sweep"))
        .containsPattern("duel.deal +\\| c +\\| a.*bold +\\| +2 \\| +0.50 ");
    assertThat(tables.get("agent-sweep"))
        .containsPattern("options.style +\\| all +\\| a +\\| shy +\\| +0.00 ");
  }
}
