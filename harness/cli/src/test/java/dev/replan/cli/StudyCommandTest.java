package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.config.TextFiles;
import dev.replan.lab.study.StudyDesigns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyCommandTest {
  private static final String RIVALS = "greedy-action,goap";
  private static final String SURE = "(and (at ?b) (not (at ?a)))";

  /** The way out leads past the key, and the relaxed plan does not count the way back. */
  private static final String FETCH =
      """
      (define (domain fetch) (:requirements :strips)
        (:predicates (home) (hall) (shed) (key))
        (:action leave :precondition (home) :effect (and (hall) (not (home))))
        (:action return :precondition (hall) :effect (and (home) (not (hall))))
        (:action enter :precondition (hall) :effect (and (shed) (not (hall))))
        (:action exit :precondition (shed) :effect (and (hall) (not (shed))))
        (:action take :precondition (shed) :effect (key)))
      (define (problem p) (:domain fetch) (:init (home)) (:goal (and (home) (key))))
      """;

  private static final String LEDGE =
      """
      (define (domain ledge) (:requirements :strips :probabilistic-effects)
        (:predicates (top) (ladder) (down))
        (:action jump :precondition (top) :effect (and (not (top)) (probabilistic 0.1 (down))))
        (:action fetch :precondition (top) :effect (ladder))
        (:action climb :precondition (and (top) (ladder)) :effect (down)))
      (define (problem p) (:domain ledge) (:init (top)) (:goal (down)))
      """;

  @TempDir Path folder;
  private Path tasks;
  private Path out;

  @BeforeEach
  void makeFolders() throws IOException {
    tasks = Files.createDirectory(folder.resolve("my tasks"));
    out = folder.resolve("out");
  }

  @Test
  void folderOfDomainsIsMeasuredPredictedAndResumed() throws IOException {
    for (int steps = 1; steps <= 9; steps++) {
      write("road" + steps + "/p.pddl", road(steps, steps, SURE));
    }
    write("=fetch, then/p.pddl", FETCH);
    write("ice/p.pddl", road(2, 2, "(probabilistic 0.9 " + SURE + ")"));
    write("road9/won.pddl", road(2, 0, SURE));

    Invocation first = replan("study", tasks, "--quick", "--agents", RIVALS, "--out", out);

    assertThat(first.exit()).as(first.err()).isZero();
    assertThat(first.err()).contains("'road9/won' is left out, as its goal holds at the start");
    // Of fetch's five states the first two are flat, and of its eight moves only 'take' is final.
    assertThat(first.out())
        .containsPattern("then +meddled +fitted +\\S+ +0.40 +1.67 +0.1\\d +5.00")
        .containsPattern("road3 +meddled +checked +0.00 +0.00 +1.00 +1.00 +3.00 +1.00 +1.00")
        .containsPattern("ice +chance")
        .contains("fitted to 5 domains and checked on 5");
    assertThat(out.resolve("analysis/figures/prediction.svg")).isNotEmptyFile();
    assertThat(classesOfVerdicts(out)).containsExactlyInAnyOrder("all", "meddled", "chance");

    Invocation again = replan("study", tasks, "--quick", "--agents", RIVALS, "--out", out);

    assertThat(again.err()).contains("all 132 episodes are done");
    assertThat(again.out()).isEqualTo(first.out());
  }

  @Test
  void suiteReportsThreeFamiliesWithAndWithoutTheTasksOutsideItsBand() throws IOException {
    List<String> listed =
        TextFiles.resource(StudyDesigns.class, "tasks.yaml")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList();
    for (int i = 0; i < listed.size(); i++) {
      write(listed.get(i).split(":", -1)[0], road(1, 1, SURE).replace("road", "road" + i));
    }

    Invocation run;
    System.setProperty("replan.home", Invocation.ROOT.toString());
    try {
      run = replan("study", tasks, "--suite", "--quick", "--agents", RIVALS, "--out", out);
    } finally {
      System.clearProperty("replan.home");
    }

    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(classesOfVerdicts(out))
        .containsExactlyInAnyOrder("all", "chance", "changing", "meddled");
    assertThat(out.resolve("analysis/tables/families.csv"))
        .content()
        .contains("chance,15,", "changing,9,", "meddled,47,");
    assertThat(out.resolve("every-task/analysis/tables/families.csv"))
        .content()
        .contains("chance,23,");
  }

  @Test
  void ablationShowsThePartThatATaskNeeds() throws IOException {
    write("ledge/p.pddl", LEDGE);

    Invocation run = replan("study", tasks, "--ablation", "--repeats", 2, "--out", out);

    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out())
        .containsPattern(
            "hybrid +no-odds +no-learning +no-waiting +no-caution +no-rivalry +no-polish")
        .containsPattern("chance +1 +1.00 +0.\\d\\d +1.00 +1.00 +1.00 +1.00 +1.00");
  }

  @Test
  void whatIsMissingIsNamedBeforeAnythingRuns() throws IOException {
    assertRefused("name the folder of the tasks");
    assertRefused("no such folder", tasks.resolve("absent"));
    assertRefused("there is no PDDL problem here", tasks);
    assertRefused("leave out --agents", tasks, "--ablation", "--agents", RIVALS);
    write("road/p.pddl", road(1, 1, SURE));
    assertRefused("70 of the 70 published tasks are missing, such as", tasks, "--published");
    Path config =
        Files.writeString(
            folder.resolve("planners.yaml"), "planners: {lama-first: {program: ./absent}}");
    assertRefused("To go without it, give --agents", tasks, "--config", config);
  }

  private void assertRefused(String message, Object... args) {
    Object[] line = new Object[args.length + 2];
    line[0] = "study";
    line[1] = "--out=" + out;
    System.arraycopy(args, 0, line, 2, args.length);
    Invocation run = replan(line);

    assertThat(run.err()).contains(message);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(out).doesNotExist();
  }

  private static List<String> classesOfVerdicts(Path run) throws IOException {
    return Files.readAllLines(run.resolve("statistics/verdicts.csv")).stream()
        .skip(1)
        .map(line -> line.split(",", -1)[0])
        .toList();
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(tasks.resolve(name).getParent());
    Files.writeString(tasks.resolve(name), text);
  }

  /** Returns a one-way road of some steps, with the goal at one of its places. */
  private static String road(int steps, int goal, String effect) {
    return """
    (define (domain road) (:requirements :strips :probabilistic-effects)
      (:predicates (at ?a) (next ?a ?b))
      (:action go :parameters (?a ?b) :precondition (and (at ?a) (next ?a ?b)) :effect %s))
    (define (problem p) (:domain road) (:objects p0 %s) (:init (at p0) %s) (:goal (at p%d)))
    """
        .formatted(effect, each(steps, "p%2$d"), each(steps, "(next p%d p%d)"), goal);
  }

  private static String each(int steps, String format) {
    return IntStream.range(0, steps)
        .mapToObj(i -> format.formatted(i, i + 1))
        .collect(Collectors.joining(" "));
  }
}
