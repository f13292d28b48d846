package dev.replan.adapters.program;

import static dev.replan.adapters.program.Fixtures.define;
import static dev.replan.adapters.program.Fixtures.executable;
import static dev.replan.adapters.program.Fixtures.script;
import static dev.replan.adapters.program.Fixtures.solve;
import static dev.replan.adapters.program.Fixtures.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.adapters.internal.SmallTasks;
import dev.replan.adapters.internal.process.SearchPath;
import dev.replan.config.InputException;
import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Task;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class DefinitionsTest {
  private static final Task TASK = SmallTasks.corridor(2);
  private static final String SOLVED = "solved [go 1, go 2]";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          command: ff -o x                              | expected a list of words
          command: []                                   | expected a list of words
          command: [ff, {domain}]                       | needs quotes around a placeholder
          command: [ff, '{domian}']                     | did you mean 'domain'?
          {command: [ff], outcome: []}                  | did you mean 'outcomes'?
          {command: [ff], outcomes: {means: failed}}    | needs 'exit', 'output' or both
          {command: [ff], outcomes: {exit: 1, means: x}}| unknown value 'x'
          {command: [ff], plan: {after: '('}}           | not a regular expression
          {command: [ff], plan: {file: a, after: b}}    | not both
          {command: [ff], plan: {file: ../a}}           | no folder in front
          {command: [ff], plan: {anytime: true}}        | must write its plans to files
          {command: [ff], evaluations: states}          | needs a group
          {command: [ff], lacks: [typing]}              | unknown feature
          {command: [ff], time-limit: soon}             | expected a duration
          {command: [ff], environment: {a=b: c}}        | cannot be the name of a variable
          preset: fff                                   | did you mean 'ff'?
          program: ./x                                  | with 'command' or 'preset'
          planning4j: lib                               | name either
          """)
  void aFaultIsReportedWithItsLine(String entry, String cause) {
    assertThatThrownBy(() -> define(folder, "\n" + entry))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("mine.yaml:2: ")
        .hasMessageContaining(cause);
  }

  @Test
  void presetsAreFoundUnderTheirUsualNamesOrSayHowToGetThem() throws IOException {
    Path driver = executable(folder.resolve("fast-downward.py"), "#!/bin/sh\n");
    Map<String, ProgramPlanner> presets =
        new Programs(new SearchPath(List.of(folder)))
            .presets().stream().collect(Collectors.toMap(p -> p.name(), p -> (ProgramPlanner) p));
    assertThat(presets)
        .containsOnlyKeys(
            "ff metric-ff blackbox sgplan probe lama-2011 lama-first fd-lmcut pyperplan enhsp"
                .split(" "));
    assertThat(presets.get("lama-2011").missing()).isEmpty();
    assertThat(presets.get("fd-lmcut").command()).startsWith(driver + " --plan-file {plan}");
    assertThat(presets.get("pyperplan").missing().orElseThrow())
        .contains("scripts/install-planners pyperplan", "{pyperplan: {program: PATH}}");
    assertThat(words(solve(presets.get("sgplan"), TASK))).contains("failed", "sgplan6");
  }

  @Test
  void saysWhyAProgramCannotStart() throws IOException {
    ProgramPlanner planner = define(folder, "command: [./mine]");
    assertThat(planner.missing().orElseThrow()).endsWith("mine does not exist");
    Path file = Files.writeString(folder.resolve("mine"), "#!/bin/sh\n");
    assertThat(planner.missing().orElseThrow()).contains("chmod +x");
    executable(file, "#!/bin/sh\r\n");
    assertThat(planner.missing().orElseThrow()).contains("Windows line ends");
    executable(file, "#!/no/such/python\n");
    assertThat(planner.missing().orElseThrow()).contains("interpreter /no/such/python");
  }

  @Test
  void wordsReachTheProgramAsTheyAre() throws IOException {
    Path odd = Files.createDirectory(folder.resolve("my planners; $x"));
    executable(odd.resolve("echo"), "#!/bin/sh\nprintf '[%s]' \"$@\" >&2; exit 1\n");
    String entry = "command: [./echo, 'a b', '$(date)', '*', '', '--in={domain}', '${HOME}']";
    assertThat(words(solve(define(odd, entry), TASK)))
        .contains("[a b][$(date)][*][][--in=domain.pddl][${HOME}]");
  }

  @Test
  void onlyAProgramWithAPatternForEvaluationsCountsThem() {
    assertThat(new Programs().presets().stream().filter(p -> !p.countsEffort()).map(p -> p.name()))
        .containsExactlyInAnyOrder("blackbox", "sgplan", "probe", "pyperplan");
  }

  @Test
  void withoutAPlanFileStepsAreReadFromStandardOutput() throws IOException {
    Files.writeString(
        folder.resolve("p.sh"), "printf 'thinking (hard)\\r\\n0: (GO-1)\\r\\n1: (go-2)'");
    assertThat(words(solve(define(folder, "command: [sh, p.sh]"), TASK))).isEqualTo(SOLVED);
  }

  @Test
  void theHighestNumberedPlanCounts() throws IOException {
    String body = ": >$3; echo '(go-2)' >$3.9; echo '(go-1) (go-2)' >$3.10";
    assertThat(words(solve(script(folder, body), TASK))).isEqualTo(SOLVED);
  }

  @Test
  void anAnytimePlannerIsHeardAtTheLimit() throws IOException {
    String body = "echo '(go-1) (go-2)' >$3.1; sleep 600";
    assertThat(words(solve(script(folder, body, "time-limit: 2s", "plan: {anytime: true}"), TASK)))
        .isEqualTo(SOLVED);
  }

  @Test
  void rulesGiveTheOutcomeAndPatternsTheEffort() throws IOException {
    ProgramPlanner planner =
        script(
            folder,
            "echo saw 5; echo saw 12; echo 'no way, sorry' >&2; exit 3",
            "evaluations: 'saw (\\d+)'",
            "outcomes: [{exit: 4, means: failed}, {exit: 3, output: ^no way, means: unsolvable}]");
    assertThat(words(solve(planner, TASK))).contains("failed", "no plan (no way, sorry) is false");
    assertThat(solve(planner, TASK).effort()).isEqualTo(new Effort(12, 0));
  }

  @Test
  void aGoalThatHoldsNeedsNoCall() throws IOException {
    assertThat(words(solve(script(folder, "exit 1"), SmallTasks.corridor(0))))
        .isEqualTo("solved []");
  }

  @Test
  void theUsersOwnFilesArriveAsPlainTextAndAWrongPlanIsKept() throws IOException {
    String domain =
        "(define (domain d) (:predicates (p ?x))\r\n(:action mark_it :parameters (?x) :effect (p ?x)))";
    Path domainFile = Files.writeString(folder.resolve("d"), domain, StandardCharsets.UTF_16);
    Path problem =
        Files.writeString(
            folder.resolve("p"),
            "(define (problem q) (:domain d) (:objects a_1 b) (:init) (:goal (p a_1)))");
    ProgramPlanner right =
        script(
            folder, "grep -q '^(:action mark_it' $1 && echo '(MARK-IT A-1)' >$3", "respells: yes");
    assertThat(PddlSolver.solve(right, domainFile, problem, Budget.unlimited(), warning -> {}))
        .isInstanceOf(Result.Solved.class);

    ProgramPlanner wrong = script(folder, "echo '(mark_it b)' >$3");
    assertThat(PddlSolver.solve(wrong, domainFile, problem, Budget.unlimited(), warning -> {}))
        .isInstanceOfSatisfying(
            Result.InvalidPlan.class, bad -> assertThat(bad.reason()).contains("files kept in"));
    assertThat(folder)
        .isDirectoryRecursivelyContaining("glob:**/returned-plan.txt")
        .isDirectoryRecursivelyContaining("glob:**/stdout.txt");
  }

  @Test
  void aFeatureThatTheProgramLacksIsRefusedByName() throws IOException {
    ProgramPlanner planner = script(folder, "true", "lacks: conditional-effects");
    Path commented = Files.writeString(folder.resolve("a"), "; (when (in rome))\n(when-ready ?x)");
    Path conditional = Files.writeString(folder.resolve("b"), "(WHEN\n(p) (q))");
    assertThat(words(Fixtures.call(planner, commented, commented)))
        .startsWith("failed: the program left no plan");
    assertThat(words(Fixtures.call(planner, conditional, commented)))
        .startsWith("failed: the task uses :conditional-effects");
  }
}
