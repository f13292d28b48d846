package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.TextFiles;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.lab.catalog.Plugins;
import dev.replan.lab.store.Replayable;
import dev.replan.lab.store.RunStore;
import dev.replan.worlds.Measure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plugin with hidden state, random outcomes, a fourth factor and a measure of its own. */
class ForeignWorldTest {
  private static final String STUDY =
      """
      name: ferry
      repeats: 4
      worlds: [{class: river, ferry: 5, timeout: auto}]
      interference: {wind: [0, 0.3], delay: 2, impact: 0.8, friendliness: [0.2, 0.7]}
      agents: [goap, random-action]
      """;

  @TempDir static Path folder;
  private static Path ferry;
  private static Path clean;

  @BeforeAll
  static void buildAndRun() throws IOException {
    ferry = build("Ferry");
    clean = folder.resolve("clean");
    run(STUDY, clean);
  }

  @Test
  void itsFactorAndItsMeasureAreColumns() throws IOException {
    List<String> lines = Files.readAllLines(clean.resolve("episodes.csv"));
    List<String[]> rows = lines.stream().skip(1).map(line -> line.split(",", -1)).toList();

    assertThat(lines.get(0))
        .startsWith("episode,agent,class,map,delay,impact,friendliness,wind,seed,")
        .endsWith(",dropped_plans,rules,drift");
    assertThat(rows).hasSize(160);
    assertThat(rows)
        .filteredOn(row -> row[7].equals("0"))
        .hasSize(80)
        .allMatch(row -> row[23].equals("0"));
    assertThat(rows).anyMatch(row -> Integer.parseInt(row[23]) > 1);
    assertThat(rows.stream().map(row -> row[22]).distinct()).hasSize(5);
    try (RunStore store = RunStore.open(clean)) {
      assertThat(store.manifest().measures())
          .containsExactly(new Measure("drift", "buoys", "how far the wind blew the ferry back"));
      assertThat(store.manifest().factors().get(3).help())
          .isEqualTo("the chance of being blown back");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          success-by-factor | Wind
          success-effects | wind
          measures | drift (buoys)
          paired-measures | drift (buoys)
          """)
  void theyAreRowsOfTheTablesInEachFormat(String table, String row) {
    assertThat(clean.resolve("tables/" + table + ".csv")).content().contains("\n" + row + ",");
    assertThat(clean.resolve("tables/" + table + ".md")).content().contains("| " + row + " |");
    assertThat(clean.resolve("tables/" + table + ".tex")).content().contains(row + " &");
    assertThat(clean.resolve("report.html")).content().contains(">" + row + "</t");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          statistics/level-verdicts.csv | wind,0.3,random-action,goap,
          statistics/cell-contrasts.csv | wind,friendliness,pair,
          statistics/success-effects.csv | wind,1,
          statistics/paired-measures.csv | drift,random-action-goap,5,80,
          figures/success-by-factor.svg | >Wind<
          figures/who-wins.svg | >Wind<
          figures/head-to-head.svg | >Wind<
          figures/heat-maps.svg | >Wind<
          figures/measures.svg | drift (buoys)
          text/methods.txt | wind (0 and 0.3)
          """)
  void theyAreInTheStatisticsAndTheFigures(String file, String text) {
    assertThat(clean.resolve(file)).content().contains(text);
  }

  @Test
  void theReportsNumbersForThemAreThoseOfTheRows() throws IOException {
    List<String[]> goap = rows("episodes.csv", "\\d+,goap,.*");
    double drift = goap.stream().mapToInt(row -> Integer.parseInt(row[23])).average().orElseThrow();
    long wonInWind =
        goap.stream().filter(row -> row[7].equals("0.3") && row[10].equals("true")).count();

    String[] measure = rows("statistics/measures.csv", "drift,goap,80,.*,river").get(0);
    String[] level = rows("tables/success-by-factor.csv", "Wind,0.3,.*").get(0);
    assertThat(Double.parseDouble(measure[4])).isPositive().isCloseTo(drift, within(1e-6));
    assertThat(Double.parseDouble(level[2])).isCloseTo(wonInWind / 40.0, within(0.006));
  }

  @Test
  void resumedShardsMergeIntoTheCleanRunWithoutThePlugin() throws IOException {
    Path joined = folder.resolve("joined");
    for (int k = 1; k <= 2; k++) {
      Path shard = joined.resolve("shards/" + k + "-of-2");
      run(STUDY.replace("[0, 0.3]", "0.3"), shard, "--shard=" + k + "/2");
      assertThat(run(STUDY, shard, "--shard=" + k + "/2").err())
          .containsPattern("/2: [1-9]\\d* of \\d+ done\\R");
    }

    assertThat(replan("merge", "--out", joined, joined).exit()).isZero();
    assertThat(joined.resolve("episodes.csv"))
        .hasSameTextualContentAs(clean.resolve("episodes.csv"));
  }

  @Test
  void anEpisodeReplaysAsStored() {
    Invocation replay =
        replan("replay", clean, 80, "--versus=random-action", "--text", "--plugin=" + ferry);

    assertThat(replay.exit()).as(replay.err()).isZero();
    assertThat(replay.out()).contains("sail", "Episode 160");
  }

  @Test
  void anAgentThatIsNotRepeatableReplaysWithoutItsPlugin() throws IOException {
    Path out = folder.resolve("skipper");
    run(
        STUDY.replace("goap, random-action", "skipper"),
        out,
        "--shard=1/8",
        "--plugin=" + build("Skipper"));
    Plugins plugins = Plugins.with(List.of(ferry));
    Catalog catalog = Catalog.load(plugins, PlannerCatalog.load(plugins));
    List<String> told = new ArrayList<>();

    try (RunStore store = RunStore.open(out)) {
      store.forEach(
          (stored, number) ->
              assertThat(
                      Replayable.restore(store, number, catalog)
                          .trace(event -> told.add(event.text())))
                  .isEqualTo(stored.unpack()));
    }
    assertThat(told).contains("trying sail");
  }

  private static List<String[]> rows(String file, String pattern) throws IOException {
    return Files.readAllLines(clean.resolve(file)).stream()
        .filter(line -> line.matches(pattern))
        .map(line -> line.split(",", -1))
        .toList();
  }

  private static Invocation run(String study, Path out, String... options) throws IOException {
    List<Object> words =
        new ArrayList<>(
            List.of(
                "run",
                Files.writeString(folder.resolve("study.yaml"), study),
                "--out=" + out,
                "--plugin=" + ferry));
    Collections.addAll(words, options);
    Invocation ran = replan(words.toArray());
    assertThat(ran.exit()).as(ran.err()).isZero();
    return ran;
  }

  private static Path build(String name) throws IOException {
    Path sources = Files.createDirectory(folder.resolve(name + "-sources"));
    Files.writeString(
        sources.resolve(name + ".java"),
        TextFiles.resource(ForeignWorldTest.class, "ferry/" + name + ".java.txt"));
    return Jars.pack(Jars.compile(sources), folder.resolve(name + ".jar"));
  }
}
