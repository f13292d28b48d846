package dev.replan.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.figure.PdfFigure;
import dev.replan.report.figure.SvgFigure;
import dev.replan.report.section.Block;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Data that leave a statistic undefined get a note, and never NaN or an exception. */
class AwkwardDataTest {
  private static final String HEADER =
      "episode,agent,class,map,delay,impact,friendliness,seed,outcome,success,time,deliberation,"
          + "planner_calls,timeout\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          agent,success/a,true/a,false                                     | only one agent
          agent,success/a,true/a,true/b,true/b,false                       | a always succeeds
          agent,success/a,false/b,true/b,false                             | a never succeeds
          agent,success/a,true/b,false                                     | no finite estimate for 1 pair
          agent,success,delay/a,true,1/b,false,1                           | only one level of delay
          agent,success,delay/a,1,1/a,0,1/b,1,2/b,0,2                      | varies only with other factors
          agent,success,delay/a,true,1/a,false,                            | Some episodes give no delay
          agent,success,delay,friendliness/a,1,1,0/a,0,2,1/b,1,1,0         | left blank: 5 of 8
          agent,success,time/a,true,0/a,true,2                             | or a time of 0
          agent,success,time/a,true,1/a,true,1/b,true,2                    | times that vary
          agent,success,colour/a,true,red                                  | Not read: colour
          agent,success/a,true/a,false/b,true                              | different numbers of episodes
          agent,success,outcome/a,false,error/a,true,success               | 1 of 2 episodes ended in an error
          agent,success/goap,true/Goap,false                               | spelled almost alike
          agent,map,seed,success/a,m,1,true/a,m,1,true                     | Copies of an episode fill 1 row
          agent,success,class/a,1,x/a,0,x/a,1,y                            | Class y: a always succeeds
          agent,success/a,true                                             | give no episode, class, map
          """)
  void notesSayWhatIsMissing(String rows, String note) {
    var contents = new Contents(Reports.read(rows.replace('/', '\n')), Reports.PLAIN);
    assertThat(contents.notes()).anyMatch(text -> text.contains(note));
  }

  @Test
  void halfFinishedRunSaysSo() {
    var facts = new RunFacts("test", 1200, false, List.of(), List.of());
    assertThat(new Contents(Reports.read("agent,success\na,true"), facts).warnings())
        .containsExactly(
            "The run is not finished: 1 of 1,200 episodes are in, so every figure may change.");
  }

  @Test
  void aClassNamedAllIsKeptApartFromTheTotal() {
    Dataset episodes = Reports.read("agent,success,class\na,true,all\na,false,some");
    assertThat(Reports.statistics(new Contents(episodes, Reports.PLAIN)).get("success-rates"))
        .contains(",all (class)\n", ",some\n", ",all\n");
  }

  static Stream<Integer> seeds() {
    return IntStream.range(0, Integer.getInteger("replan.seeds", 40)).boxed();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyScrapOfARunGivesFiniteResultsInAnyRowOrder(int seed) {
    var random = new Random(seed);
    List<String> rows = randomRows(random);
    Dataset episodes = Reports.read(HEADER + String.join("\n", rows));
    var contents = new Contents(episodes, new RunFacts("t", 0, true, List.of(), List.of()));
    PageOutline layout = contents.layout();

    String page = new ReportPage("t", Map.of()).render(contents.filters(), layout);
    String statistics = Reports.statistics(contents).toString();
    assertThat(page.substring(page.indexOf("<main>"), page.indexOf("</main>")) + statistics)
        .doesNotContain("NaN", "Infinity", "null");
    for (Block block : seed % 8 == 0 ? layout.blocks() : List.<Block>of()) {
      if (block instanceof Block.Drawn drawn) {
        assertThat(SvgFigure.of(drawn.figure()).file()).doesNotContain("NaN", "\ufffd");
        assertThat(PdfFigure.render(drawn.figure())).startsWith('%', 'P', 'D', 'F');
      }
    }

    Collections.shuffle(rows, random);
    var shuffled = new Contents(Reports.read(HEADER + String.join("\n", rows)), Reports.PLAIN);
    assertThat(shuffled.layout().answer().blocks().get(0))
        .isEqualTo(layout.answer().blocks().get(1));
  }

  private static List<String> randomRows(Random random) {
    List<String> agents = List.of("greedy", "goap", "random", "inactive");
    int agentCount = 1 + random.nextInt(agents.size());
    int levels = 1 + random.nextInt(3);
    double[] skill = random.doubles(agentCount).map(x -> 1.6 * x - 0.3).toArray();
    double errors = random.nextInt(10) == 0 ? 0.9 : 0.02;
    List<String> rows = new ArrayList<>();
    for (int row = 1 << random.nextInt(8); row > 0; row--) {
      int agent = random.nextInt(agentCount);
      int friendliness = random.nextInt(levels);
      boolean error = random.nextDouble() < errors;
      boolean success = !error && random.nextDouble() < skill[agent] * (0.3 + friendliness);
      rows.add(
          String.join(
              ",",
              "" + row,
              agents.get(agent),
              random.nextInt(levels) == 0 ? "small" : "13x13",
              "m" + random.nextInt(3 * levels),
              "" + (3 - random.nextInt(levels)),
              "0." + random.nextInt(levels),
              "0." + friendliness,
              "1",
              error ? "error" : success ? "success" : "timeout",
              "" + success,
              success ? "" + random.nextInt(3 * levels - 2) : "",
              agent == 1 ? "0.5" : "0",
              agent == 1 ? "2" : "0",
              "10"));
    }
    return rows;
  }
}
