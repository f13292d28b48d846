package dev.replan.cli;

import static dev.replan.cli.Invocation.ROOT;
import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PddlCommandsTest {
  private static final Path DOMAIN = ROOT.resolve("domains/maze/domain.pddl");
  private static final Path PROBLEM = ROOT.resolve("domains/maze/figure-1.pddl");

  @TempDir private Path folder;

  @Test
  void solvePrintsAPlanThatValidateAccepts() throws IOException {
    Path plan = folder.resolve("plan");
    Invocation solve = replan("solve", DOMAIN, PROBLEM, "--plan-file", plan);
    assertThat(solve.exit()).isZero();
    assertThat(solve.out()).startsWith("(push a1 a1-east)\n").endsWith("\n; cost = 13\n");
    assertThat(plan).hasContent(solve.out());
    assertThat(replan("validate", DOMAIN, PROBLEM, plan))
        .isEqualTo(new Invocation(0, "valid: length 13, cost = 13" + System.lineSeparator(), ""));

    Files.writeString(plan, solve.out().replace("(push a1 a1-east)\n", ""));
    Invocation spoiled = replan("validate", DOMAIN, PROBLEM, plan);
    assertThat(spoiled.exit()).isEqualTo(3);
    assertThat(spoiled.out()).contains("step 1, (move a1 b1 a1-b1): the precondition (open a1-b1)");
  }

  @Test
  void solveAndValidateSayWhatTheyMakeOfChance() {
    Path domain = ROOT.resolve("domains/ravine/domain.pddl");
    Path problem = domain.resolveSibling("p1.pddl");
    Path plan = folder.resolve("plan");
    Invocation solve = replan("solve", domain, problem, "--plan-file", plan);
    assertThat(solve.out()).startsWith("(leap l0 l1)\n");
    for (Invocation run : List.of(solve, replan("validate", domain, problem, plan))) {
      assertThat(run.exit()).isZero();
      assertThat(run.err()).contains("the domain has chance", "the task has rewards");
    }
  }

  @Test
  void initStartsFromPddlFilesAndTheReportShowsTheBestChance() throws IOException {
    Path domain = ROOT.resolve("domains/ravine/domain.pddl");
    assertThat(replan("init", DOMAIN, PROBLEM).out()).contains("meddler: true", "interference:");
    assertThat(replan("init", domain).err()).contains("give its problems");
    String text = replan("init", domain, domain.resolveSibling("p1.pddl")).out();
    assertThat(text).doesNotContain("meddler", "interference");
    Path study =
        Files.writeString(folder.resolve("study.yaml"), text.replace("# - optimal", "  - optimal"));
    Invocation run = replan("run", study, "--out", folder.resolve("run"));
    assertThat(run.exit()).as(run.err()).isZero();
    // The rope frays twice before it catches once in 49 times, and then one leap in five fails.
    assertThat(folder.resolve("run/tables/best-chance.csv")).content().contains("pddl,p1,0.9959");
  }

  @Test
  void anytimeWritesEachCheaperPlanAndReplacesAnEarlierRunsFiles() throws IOException {
    // The lift looks cheapest while nothing is undone, but it shuts the door behind it.
    Path domain =
        Files.writeString(
            folder.resolve("d.pddl"),
            """
            (define (domain tower) (:requirements :action-costs)
              (:predicates (up) (open)) (:functions (total-cost))
              (:action lift :effect (and (up) (not (open)) (increase (total-cost) 1)))
              (:action climb :effect (and (up) (increase (total-cost) 4)))
              (:action unlock :precondition (up) :effect (and (open) (increase (total-cost) 5))))
            """);
    Path problem =
        Files.writeString(
            folder.resolve("p.pddl"),
            """
            (define (problem p) (:domain tower) (:init (open))
              (:goal (and (up) (open))) (:metric minimize (total-cost)))
            """);
    Path plan = folder.resolve("plan");
    Path stale = Files.writeString(folder.resolve("plan.7"), "(lift)\n");

    Invocation solve = replan("solve", domain, problem, "--anytime", "--plan-file", plan);

    assertThat(solve.exit()).isZero();
    assertThat(folder.resolve("plan.1")).hasContent("(lift)\n(unlock)\n; cost = 6\n");
    assertThat(folder.resolve("plan.2"))
        .hasContent("(climb)\n; cost = 4\n")
        .hasContent(solve.out());
    assertThat(plan).hasContent(solve.out());
    assertThat(stale).doesNotExist();
    assertThat(solve.err()).contains("plan.2: cost 4", "no plan is cheaper");

    Files.writeString(stale, "my notes");
    assertThat(replan("solve", domain, problem, "--anytime", "--plan-file", plan).exit())
        .isEqualTo(2);
    assertThat(stale).hasContent("my notes");
    assertThat(replan("solve", domain, problem, "--anytime", "--planner", "goap-optimal").err())
        .contains("--anytime works with the planner goap");
  }

  @Test
  void theLaunchersRehearsalSolvesItsTask() throws IOException {
    StringWriter out = new StringWriter();
    assertThat(Rehearsal.perform(new PrintWriter(out))).as("%s", out).isZero();
    assertThat(out.toString()).contains("; cost = 7").doesNotContain("warning");
  }

  @Test
  void solveSaysWhyThereIsNoPlan() throws IOException {
    Invocation cutOff = replan("solve", DOMAIN, problemWith("(opens c1-west b2-c2)", ""));
    assertThat(cutOff.exit()).isEqualTo(3);
    assertThat(cutOff.out()).startsWith("; unsolvable: the goal needs (at c2)").contains("(open ");

    Invocation torn = replan("solve", DOMAIN, problemWith("(at c2)", "(and (at a1) (at b1))"));
    assertThat(torn.exit()).isEqualTo(3);
    assertThat(torn.out()).startsWith("; unsolvable: ").contains("at a1", "at b1");
  }

  @Test
  void aLimitIsNotAnAnswer() throws IOException {
    Path plan = Files.writeString(folder.resolve("plan"), "");
    for (Invocation run :
        List.of(
            replan("solve", DOMAIN, PROBLEM, "--time-limit", "0s"),
            replan("validate", DOMAIN, PROBLEM, plan, "--time-limit", "0s"))) {
      assertThat(run.exit()).isEqualTo(4);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains("--time-limit");
    }
  }

  @Test
  void nothingOfTheUsersIsOverwritten() throws IOException {
    Path problem = Files.copy(PROBLEM, folder.resolve("problem.pddl"));
    assertThat(replan("solve", DOMAIN, problem, "--plan-file", problem).exit()).isEqualTo(2);
    assertThat(replan("maze", "pddl", ROOT.resolve("maps/figure-1.yaml"), "--out", folder).exit())
        .isEqualTo(2);
    assertThat(problem).hasSameTextualContentAs(PROBLEM);
  }

  @ParameterizedTest
  @CsvSource({
    "buy milk, 2",
    "; my notes, 2",
    "(define (problem other)), 2",
    "0: (move a b) [1] ; by another planner, 0",
    "; cost = 0, 0"
  })
  void solveReplacesOnlyAPlan(String text, int exit) throws IOException {
    Path file = Files.writeString(folder.resolve("mine"), text);
    assertThat(replan("solve", DOMAIN, PROBLEM, "--plan-file", file).exit()).isEqualTo(exit);
    assertThat(Files.readString(file).equals(text)).isEqualTo(exit == 2);
  }

  /** The counts are those of the paper's Table 2. */
  @ParameterizedTest
  @CsvSource({
    "small/small-01, 65, 90",
    "small/small-09, 65, 160",
    "medium/medium-01, 133, 190",
    "medium/medium-09, 133, 336",
    "large/large-01, 280, 390",
    "large/large-09, 280, 720",
    "13x13/13x13-01, 481, 650",
    "13x13/13x13-04, 481, 1248"
  })
  void mazePddlHasThePapersSize(String map, int atoms, int actions) throws IOException {
    Path file = ROOT.resolve("maps/" + map + ".yaml");
    assertThat(replan("maze", "pddl", file, "--out", folder).exit()).isZero();
    String domain = Files.readString(folder.resolve("domain.pddl"));
    assertThat(domain).contains("(:requirements :strips)");
    assertThat(Pattern.compile("(?m)^    \\(").matcher(domain).results()).hasSize(atoms);
    assertThat(Pattern.compile("\\(:action").matcher(domain).results()).hasSize(actions);
  }

  @Test
  void groundAndLiftedExportsHaveTheSameOptimum() {
    Path map = ROOT.resolve("maps/figure-1.yaml");
    for (String form : List.of("--lifted=false", "--lifted=true")) {
      assertThat(replan("maze", "pddl", map, "--out", folder, form).exit()).isZero();
      Path domain = folder.resolve("domain.pddl");
      Path problem = folder.resolve("problem.pddl");
      assertThat(replan("solve", domain, problem, "--planner", "goap-optimal").out())
          .endsWith("; cost = 13\n");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"maze", "deliveries", "blocks", "keys"})
  void everyExampleWorldLoadsWithoutAWarning(String name) {
    Invocation run =
        replan("run", ROOT.resolve("domains/" + name + "/experiment.yaml"), "--dry-run");
    assertThat(run.exit()).isZero();
    assertThat(run.err()).doesNotContain("warning");
  }

  @Test
  void theManualsExperimentGoesFromTwoFilesToAReport() throws IOException {
    String page = Files.readString(ROOT.resolve("docs/your-own-world.md"));
    int start = page.indexOf("```yaml\n") + "```yaml\n".length();
    Path file = folder.resolve("study.yaml");
    Files.writeString(file, page.substring(start, page.indexOf("```", start)));
    Files.copy(ROOT.resolve("domains/keys/domain.pddl"), folder.resolve("domain.pddl"));
    Files.copy(ROOT.resolve("domains/keys/p1.pddl"), folder.resolve("p1.pddl"));

    Path out = folder.resolve("out");
    assertThat(replan("run", file, "--out", out).exit()).isZero();
    assertThat(out.resolve("report.html")).content().contains("greedy-action");
    assertThat(Files.readAllLines(out.resolve("episodes.csv")))
        .hasSize(1 + 3 * 4 * 10)
        .anyMatch(row -> row.contains(",goap,") && row.contains(",success,"))
        .noneMatch(row -> row.contains(",error,"));
  }

  private Path problemWith(String old, String replacement) throws IOException {
    String text = Files.readString(PROBLEM);
    assertThat(text).contains(old);
    return Files.writeString(folder.resolve("p.pddl"), text.replace(old, replacement));
  }
}
