package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NumericCommandsTest {
  @TempDir Path folder;
  private Path domain;
  private Path problem;

  @BeforeEach
  void writeTask() throws IOException {
    domain =
        Files.writeString(
            folder.resolve("domain.pddl"),
            """
        (define (domain tank) (:requirements :fluents) (:functions (level) (mark))
          (:action pump :precondition (< (level) 1) :effect (increase (level) 0.1))
          (:action gauge :effect (assign (mark) (level))))
        """);
    problem =
        Files.writeString(
            folder.resolve("p1.pddl"),
            "(define (problem p) (:domain tank) (:init (= (level) 0.1)) (:goal (= (mark) 0.3)))");
  }

  @Test
  void aProgramIsRefusedOnlyIfItLacksNumbers() throws IOException {
    Path config =
        Files.writeString(
            folder.resolve("planners.yaml"),
            """
        planners:
          counts: {command: [sh, -c, 'printf "(pump)\\n(pump)\\n(gauge)\\n"'], lacks: [action-costs]}
          classical: {command: [sh, -c, 'true'], lacks: [numeric-fluents]}
        """);
    Invocation counts = replan("solve", domain, problem, "--config=" + config, "--planner=counts");
    assertThat(counts.out()).as(counts.err()).contains("; cost = 3");
    assertThat(replan("solve", domain, problem, "--config=" + config, "--planner=classical").err())
        .contains("the task uses :numeric-fluents, which this planner does not read");
  }

  @Test
  void aReplayShowsEachValue() throws IOException {
    Path study =
        Files.writeString(
            folder.resolve("study.yaml"),
            """
        {format: 1, name: tank, repeats: 1, agents: [goap],
         worlds: [{class: tank, pddl: {domain: domain.pddl, problems: p1.pddl}}]}
        """);
    Invocation run = replan("run", study, "--out=" + folder.resolve("out"));
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(replan("replay", folder.resolve("out"), "1", "--text").out())
        .contains("mark = undefined", "finishes pump: level = 0.3\n", "finishes gauge: mark = 0.3");
  }
}
