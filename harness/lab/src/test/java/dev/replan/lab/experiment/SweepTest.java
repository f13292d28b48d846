package dev.replan.lab.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import dev.replan.lab.batch.Study;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
  @TempDir Path folder;

  private static Study agents(String entry) {
    return Study.SMALL.with("agents: [random, greedy, goap]", "agents:\n  - greedy\n  - " + entry);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {name: goap, sweep: {deliberation.fixed: [0s, 0.3, 1500ms]}} | goap@0ms goap@300ms goap@1.5s
          {name: goap, sweep: {deliberation: {fixed: [1min]}}} | goap@60s
          {name: greedy, sweep: {h2: [on, off]}} | greedy@h2=on greedy@h2=off
          {planner: goap, sweep: {limit.evaluations: [1_000, 5e1]}} | goap@evaluations=1000 goap@evaluations=50
          {sweep: {planner: [goap, goap-optimal]}} | goap goap-optimal
          {name: x, sweep: {planner: [goap]}} | x@planner=goap
          {name: w, planner: goap-optimal, sweep: {options.weight: [1, 2.0], deliberation.fixed: 1s}} | w@1s@weight=1 w@1s@weight=2
          {name: goap, deliberation: measured, sweep: {deliberation.scale: [2]}} | goap@scale=2
          """)
  void namesEachCombination(String entry, String names) {
    assertThat(agents(entry).experiment().agents().stream().skip(1).map(AgentSpec::name))
        .containsExactly(names.split(" "));
  }

  @Test
  void aKnownNameKeepsTheRestOfItsDefinition() {
    AgentSpec agent =
        agents("{name: goap-2013, sweep: {deliberation.fixed: [1s]}}").experiment().agents().get(1);
    assertThat(agent.definition()).contains("goap-2013@1s", "fixed: 1, per-action: 0.004");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          deliberation.fixd: | 1s | 11 | did you mean 'fixed'
          delibration.fixed: | 1s | 11 | did you mean 'deliberation'
          options.weight: | 3 | 11 | weight
          deliberation.fixed: | soon | 13 | expected a duration
          deliberation.fixed: | 2000ms | 13 | '2s' appears twice
          limit.evaluations: | 0 | 13 | must be between
          name: | b | 11 | not a key that can be swept
          name.first: | b | 11 | has no keys within it
          """)
  void refusesAWrongKeyOrValueWithItsLine(String key, String value, int line, String cause) {
    Study study =
        agents("name: goap\n    sweep:\n      " + key + "\n        - 2\n        - " + value);
    assertThatThrownBy(study::experiment)
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(":" + line + ": ", cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [1s, 2s] | expected keys with lists
          {h1: []} | the list is empty
          {deliberation.fixed: [0,5]} | ambiguous
          {a: &v [1, 2, 3, 4, 5], b: *v, c: *v} | more than 100 combinations
          """)
  void refusesAMalformedSweep(String sweep, String cause) {
    assertThatThrownBy(agents("{name: goap, sweep: " + sweep + "}")::experiment)
        .hasMessageContainingAll(":9: ", cause);
  }

  @Test
  void aSweptAgentPlaysAsOneThatIsWrittenOut() throws Exception {
    String swept = agents("{name: goap, sweep: {deliberation.fixed: [500ms]}}").clean(folder);
    String plain =
        agents("{name: goap@500ms, planner: goap, deliberation: {fixed: 0.5}}").clean(folder);

    assertThat(swept).contains(",rules,agent.deliberation.fixed\n").endsWith(",0.5\n");
    assertThat(swept.replaceAll("(?m),[^,\n]*$", "")).isEqualTo(plain);
  }

  @Test
  void furtherValuesResume() throws Exception {
    Study first =
        agents("{name: goap, sweep: {deliberation.fixed: [1s]}}")
            .with("timeout: 20s", "timeout: 20s, sweep: {rules.sight: [1]}");
    Study second = first.with("[1s]", "[0s, 1000ms]").with("sight: [1]", "sight: [1, 2]");
    Path run = folder.resolve("run");

    long before = first.run(run);

    assertThat(second.run(run)).isEqualTo(second.experiment().episodeCount() - before);
    assertThat(Study.csv(run))
        .isEqualTo(second.clean(folder))
        .contains(",agent.deliberation.fixed,class.rules.sight\n", ",goap@1s,a@sight=2,a-");
  }
}
