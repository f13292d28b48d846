package dev.replan.adapters.program;

import static dev.replan.adapters.program.Fixtures.script;
import static dev.replan.adapters.program.Fixtures.words;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a program's answer comes to once Replan has checked it against the user's files. */
@EnabledOnOs(OS.LINUX)
class AnswersTest {
  private static final String DOMAIN =
      """
      (define (domain roads) (:predicates (at ?p) (road ?a ?b) (done))
        (:action go :parameters (?a ?b) :precondition (and (at ?a) (road ?a ?b))
          :effect (and (not (at ?a)) (at ?b) (increase (total-cost) 1) %s))
        (:action reach-goal :precondition (at c) :effect (done)))
      """;
  private static final String PROBLEM =
      """
      (define (problem p) (:domain roads) (:objects a b c d)
        (:init (at a) (road a b) (road b c) (road a c)) (:goal %s)
        (:metric minimize (total-cost)))
      """;
  private static final String DENIES = "outcomes: {exit: 1, means: unsolvable, say: no way}";

  @TempDir Path folder;

  @Test
  void aClaimThatThereIsNoPlanIsRefutedConfirmedOrLeftOpen() throws IOException {
    ProgramPlanner planner = script(folder, "exit 1", DENIES);
    assertThat(solve(planner, "(at c)")).isInstanceOf(Result.FalseClaim.class);
    assertThat(solve(planner, "(at d)")).isInstanceOf(Result.Unsolvable.class);
    assertThat(solve(planner, "(and (at b) (at c))")).isInstanceOf(Result.Unsolvable.class);
    assertThat(solve(planner, "", "(and (at b) (at c))", Budget.unlimited().withEvaluations(1)))
        .isInstanceOf(Result.Unconfirmed.class);
  }

  @Test
  void silenceIsAFaultUnlessThereIsNoPlanOrTheDefinitionExpectsIt() throws IOException {
    assertThat(words(solve(script(folder, "echo 0: GO A C"), "(at c)")))
        .contains("failed: the program left no plan", "0: GO A C");
    assertThat(words(solve(script(folder, "true"), "(at d)"))).isEqualTo("gave up: incomplete");
    assertThat(words(solve(script(folder, "true", "gives-up-silently: true"), "(at c)")))
        .isEqualTo("gave up: incomplete");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "exit 23",
        "kill -SEGV $$",
        ": >$3.2",
        "echo '(go a' >$3.2",
        "echo '(go a b) (go b c)' >$3.2",
        "exec yes",
        "(head -c 200000000 /dev/zero; exec sleep 600) | tail"
      })
  void anAnytimePlannersBestPlanIsKeptHoweverItEnds(String ending) throws IOException {
    ProgramPlanner planner =
        script(
            folder,
            "echo '(go a c)' >$3.1; " + ending,
            "plan: {anytime: true}",
            "outcomes: {exit: 23, means: out-of-time}",
            "memory-limit: 40MB",
            "output-limit: 1MB");
    assertThat(words(solve(planner, "(at c)"))).isEqualTo("solved [(go a c)]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (at b) | 0: GO A B\\n1: REACH-GOAL                | [(go a b)]
          (done) | 0: GO A C\\n1: REACH-GOAL                | [(go a c), (reach-goal)]
          (done) | 0: GO A C\\n1: REACH-GOAL\\n2: REACH-GOAL | [(go a c), (reach-goal)]
          (at b) | 0: GO A B\\nplan cost: 1.000000          | [(go a b)]
          """)
  void readsWhatFfPrints(String goal, String steps, String plan) throws IOException {
    String body = "printf 'ff: found legal plan as follows\\nstep " + steps + "\\ntime spent: 0'";
    ProgramPlanner planner = script(folder, body, "preset: metric-ff", "lacks: []");
    assertThat(words(solve(planner, goal))).isEqualTo("solved " + plan);
  }

  @Test
  void namesTheSignalThatEndedFastDownwardsSearch() throws IOException {
    assertThat(words(solve(script(folder, "exit 247", "preset: lama-first"), "(at c)")))
        .startsWith("failed: its search was killed by SIGKILL");
  }

  @Test
  void lama2011NeedsNoOptionThatOnlySomeVersionsHave() throws IOException {
    Fixtures.executable(
        folder.resolve("fd"),
        """
        #!/bin/sh
        case "$*" in *eval_modify_costs* | *adapt_costs*) exit 33 ;; esac
        grep -q :metric problem.pddl || echo '(go a c)' >plan.out
        """);
    ProgramPlanner planner = Fixtures.define(folder, "{preset: lama-2011, program: ./fd}");
    assertThat(words(solve(planner, "(at c)"))).isEqualTo("solved [(go a c)]");
  }

  @Test
  void lmCutRefusesCostsThatItWouldMiscount() throws IOException {
    ProgramPlanner planner = script(folder, "echo '(go a c)' >$3", "preset: fd-lmcut");
    assertThat(solve(planner, "(at c)")).isInstanceOf(Result.Solved.class);
    assertThat(words(solve(planner, "(increase (total-cost) 2)", "(at c)", Budget.unlimited())))
        .startsWith("failed: an action has several increase effects");
  }

  @Test
  void aJavaProgramGetsAHeapWithinItsLimitAndFillingItIsNoFault() throws IOException {
    String body =
        "echo $JAVA_TOOL_OPTIONS >\"$4/options\"; echo java.lang.OutOfMemoryError: Java heap space; exit 1";
    assertThat(words(solve(script(folder, body, "memory-limit: 2GB"), "(at c)")))
        .isEqualTo("gave up: memory");
    assertThat(folder.resolve("options")).content().startsWith("-Xmx1536m");
  }

  @Test
  void aReasonHoldsNoValueOfAVariableAndNoFolder() throws IOException {
    String body = "echo \"$0: the key $LICENCE is wrong\" >&2; exit 1";
    assertThat(words(solve(script(folder, body, "environment: {LICENCE: Abc-123}"), "(at c)")))
        .contains(".../planner.sh: the key $LICENCE is wrong")
        .doesNotContain(folder.toString());
  }

  private Result solve(ProgramPlanner planner, String goal) throws IOException {
    return solve(planner, "", goal, Budget.unlimited());
  }

  private Result solve(ProgramPlanner planner, String effect, String goal, Budget budget)
      throws IOException {
    return PddlSolver.solve(
        planner,
        Files.writeString(folder.resolve("d.pddl"), DOMAIN.formatted(effect)),
        Files.writeString(folder.resolve("p.pddl"), PROBLEM.formatted(goal)),
        budget,
        warning -> {});
  }
}
