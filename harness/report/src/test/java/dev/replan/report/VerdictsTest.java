package dev.replan.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the report says of made-up runs, in its sentences, its marks and verdicts.csv. */
class VerdictsTest {
  private static final int[] MANY = {9, 8, 9, 10, 8, 9, 10, 9};
  private static final int[] FEW = {2, 2, 3, 3, 1, 2, 4, 2};

  /** SciPy: ttest_1samp of the maps' differences, its p times 3, its interval at 1 - 0.05/3. */
  @Test
  void aSmallLeadOnMostMapsWins() throws IOException {
    MadeUpRun study =
        new MadeUpRun(20)
            .with("quick", 6, 11, 17, 7, 8, 19, 16, 19, 12, 16, 19, 11)
            .with("slow", 6, 10, 16, 6, 7, 18, 17, 19, 11, 15, 17, 10);
    Map<String, String> verdict = verdict(study);

    assertThat(verdict).containsEntry("first", "slow").containsEntry("winner", "quick");
    assertThat(figures(verdict))
        .containsExactly(new double[] {-0.0375, -0.0681816, -0.0068184, 0.0163781}, within(1e-6));
    assertThat(answer(study)).contains("quick wins");
    assertThat(table(study, "success")).contains("**0.67**");
  }

  /** SciPy as above, with 4 for 3, and then Holm's factors 3, 1 and 2. */
  @Test
  void pairsAreAdjustedByHolmsMethod() throws IOException {
    MadeUpRun study =
        new MadeUpRun(10)
            .with("a", 3, 5, 8, 2, 6, 4, 7, 5)
            .with("b", 6, 9, 10, 4, 9, 8, 9, 9)
            .with("c", 4, 5, 9, 4, 6, 6, 7, 6);
    List<Map<String, String>> verdicts = verdicts(study.csv());

    assertThat(verdicts).extracting(row -> row.get("winner")).containsExactly("b", "", "b");
    assertThat(figures(verdicts.get(0)))
        .containsExactly(new double[] {0.3, 0.1633635, 0.4366365, 0.0004547}, within(1e-6));
    assertThat(figures(verdicts.get(1)))
        .containsExactly(new double[] {0.0875, -0.0109074, 0.1859074, 0.0837503}, within(1e-6));
    assertThat(Reports.statistics(contents(study.csv())).get("verdicts"))
        .startsWith("class,first,second,difference,low,high,p,winner,note\nc,b,a,");
  }

  @Test
  void aLadderSpendsMostOfItsErrorRateOnFreeCalls() throws IOException {
    MadeUpRun study = new MadeUpRun(10).with("planner@0ms", MANY).with("reflex", FEW);
    double alone = figures(verdict(study))[3];

    study.with("planner@1s", FEW).with("planner@2s", FEW);

    // The weights are 9, then 3 twice and 1 three times.
    assertThat(figures(verdicts(study.csv()).get(2))[3] / alone).isCloseTo(2, within(1e-6));
  }

  @Test
  void manyRepeatsDoNotMakeUpForMapsThatDisagree() throws IOException {
    MadeUpRun study =
        new MadeUpRun(200).with("a", 190, 180, 60, 170, 70).with("b", 90, 95, 99, 80, 98);

    assertThat(verdict(study)).containsEntry("winner", "");
    assertThat(answer(study)).contains("no clear winner");
    assertThat(table(study, "success")).doesNotContain("**");
  }

  @Test
  void aWinnerTakesFiveMaps() throws IOException {
    MadeUpRun study = new MadeUpRun(10).with("a", 10, 10, 10, 10, 10).with("b", 0, 0, 0, 0, 0);
    assertThat(verdict(study)).containsEntry("winner", "a");

    Map<String, String> verdict = verdict(study.without("map=m4"));

    assertThat(verdict).containsEntry("winner", "").containsEntry("p", "");
    assertThat(List.of(verdict.get("note"), answer(study)))
        .allMatch(text -> text.contains("on these maps alone a succeeds in 100% and b in 0%"))
        .noneMatch(text -> text.contains("wins"));
  }

  @Test
  void anErrorIsALoss() throws IOException {
    MadeUpRun study =
        new MadeUpRun(10)
            .with("crashy", FEW)
            .with("steady", MANY)
            .set("outcome", "error", "agent=crashy", "success=false");

    assertThat(verdict(study)).containsEntry("winner", "steady");
    assertThat(table(study, "success")).contains("0.24 [0.16, 0.34] n = 80, 61 errors");
  }

  @ParameterizedTest
  @ValueSource(strings = {"agent=planner/success=false", "agent=reflex/success=true"})
  void noWinnerRestsOnUnsettledEpisodes(String where) throws IOException {
    MadeUpRun study =
        new MadeUpRun(10)
            .with("planner", FEW)
            .with("reflex", MANY)
            .set("failed_calls", "1", where.split("/"));

    assertThat(verdict(study)).containsEntry("winner", "");
    assertThat(verdict(study).get("note")).contains("unsettled");
    assertThat(answer(study)).contains("cannot show whether planning pays").doesNotContain("wins");
  }

  @Test
  void oneBadCallDoesNotHideAClearResult() throws IOException {
    MadeUpRun study =
        new MadeUpRun(10)
            .with("planner", MANY)
            .with("reflex", FEW)
            .set("failed_calls", "1", "agent=planner", "map=m1", "repeat=1");

    assertThat(answer(study)).contains("planner wins", "Planning pays overall");
  }

  @Test
  void planningPaysOnlyIfOnePlannerBeatsEveryOtherKindOfAgent() {
    MadeUpRun study =
        new MadeUpRun(10).with("planner", MANY).with("planner-2", FEW).with("weak", FEW);
    assertThat(answer(study)).contains("Planning pays overall: planner,");

    study.with("uneven", 10, 10, 10, 10, 10, 10, 0, 0);

    assertThat(answer(study))
        .contains("Whether planning pays overall is open", "uneven, which does not");
  }

  @ParameterizedTest
  @CsvSource({
    "timeout, 120, different time-outs",
    "rules, other, different rules",
    "map, elsewhere, different maps",
    "impact, 0.2, different conditions"
  })
  void unlikeEpisodesAreNeverPaired(String column, String value, String cause) throws IOException {
    MadeUpRun study =
        new MadeUpRun(10).with("a", MANY).with("b", FEW).set(column, value, "agent=a");

    assertThat(verdict(study)).containsEntry("winner", "").containsEntry("difference", "");
    assertThat(List.of(verdict(study).get("note"), answer(study))).allMatch(s -> s.contains(cause));
    assertThat(table(study, "success") + table(study, "time-with-failures")).doesNotContain("**");
  }

  @Test
  void aHalfFinishedRunIsJudgedOnItsPairs() throws IOException {
    MadeUpRun study =
        new MadeUpRun(10).with("a", FEW).with("b", FEW).without("agent=a", "success=false");

    assertThat(verdict(study)).containsEntry("winner", "").containsEntry("difference", "0");
    assertThat(verdict(study).get("note")).contains("61 episodes without a partner");
  }

  @Test
  void unsharedInterferenceIsComparedMapByMap() throws IOException {
    MadeUpRun study = new MadeUpRun(10).with("a", MANY).with("b", FEW);
    String p = verdict(study).get("p");

    study.set("seed", seed -> "7" + seed, "agent=a");

    assertThat(verdict(study)).containsEntry("winner", "a").containsEntry("p", p);
    assertThat(verdict(study).get("note")).contains("no seeds in common");
  }

  @Test
  void repeatsWithoutChanceCountOnce() throws IOException {
    int[] all = {20, 20, 20, 20, 20};
    MadeUpRun copies = new MadeUpRun(20).with("a", all).with("b", new int[5]).set("impact", "0");
    MadeUpRun once = new MadeUpRun(1).with("a", all).with("b", new int[5]).set("impact", "0");

    assertThat(figures(verdict(copies))).containsExactly(figures(verdict(once)), within(1e-9));
    assertThat(verdict(copies)).containsEntry("winner", "");
    assertThat(table(copies, "success")).contains("1.00 [0.57, 1.00] n = 100");
  }

  @Test
  void aMapThatIsListedAgainCountsOnce() throws IOException {
    MadeUpRun study = new MadeUpRun(10).with("a", 9, 8, 9).with("b", 2, 2, 3);
    String csv = study.csv() + study.set("class", "d").set("map", map -> map + "-again").csv();

    assertThat(verdicts(csv).get(0).get("note")).contains("a winner takes 5 maps, not 3");
  }

  @Test
  void saysWhenAShorterTimeoutWouldReverseTheVerdict() throws IOException {
    MadeUpRun study =
        new MadeUpRun(10)
            .with("planner", 5, 5, 6, 5, 4, 5, 6, 5)
            .with("slow", MANY)
            .set("time", "40", "agent=slow", "success=true");

    assertThat(verdict(study).get("note")).isEqualTo("at 60% of the time-out, planner would win");
    assertThat(answer(study))
        .contains(
            "slow wins", "Planning does not pay", "At 60% of the time-out, planning would pay");
  }

  @Test
  void intervalsStayWithinWhatIsPossible() {
    String csv = "agent,success,time,timeout\na,true,5,60\na,true,50,60\nb,true,1,60\n";

    assertThat(Reports.statistics(contents(csv)).get("time-means")).contains(",27.5,0,60,");
  }

  private static double[] figures(Map<String, String> verdict) {
    return Stream.of("difference", "low", "high", "p")
        .mapToDouble(column -> Double.parseDouble(verdict.get(column)))
        .toArray();
  }

  private static Map<String, String> verdict(MadeUpRun study) throws IOException {
    return verdicts(study.csv()).get(0);
  }

  private static List<Map<String, String>> verdicts(String csv) throws IOException {
    return Reports.rows(Reports.statistics(contents(csv)).get("verdicts")).stream()
        .filter(row -> "all".equals(row.get("class")))
        .toList();
  }

  private static String answer(MadeUpRun study) {
    return contents(study.csv()).layout().answer().blocks().toString();
  }

  private static String table(MadeUpRun study, String name) {
    return Reports.tables(contents(study.csv())).get(name);
  }

  private static Contents contents(String csv) {
    return new Contents(Reports.read(csv), Reports.PLAIN);
  }
}
