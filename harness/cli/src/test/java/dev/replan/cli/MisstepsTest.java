package dev.replan.cli;

import static dev.replan.cli.Invocation.ROOT;
import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Slips that a new user makes, each of which must be told its real cause. */
class MisstepsTest {
  private static final String CRASHING =
      """
      repeats: 2
      worlds: [{class: a, generate: {size: 3x3}, timeout: 30s}]
      interference: {delay: 10, impact: 0.1, friendliness: 0.5}
      agents: [greedy, broken]
      planners:
        broken: {command: [sh, p.sh, "{domain}", "echo boom >&2; exit 7"]}
      """;

  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void plannerThatAlwaysCrashesYieldsNoVerdictOnPlanning() throws IOException {
    FakePrograms.writeTo(folder);
    Invocation ran = run(CRASHING);

    assertThat(ran.err()).contains("boom", "unsettled", "--retry-errors");
    assertThat(replan("status", out()).out()).containsPattern("Failed planner calls: [1-9]");
    assertThat(out().resolve("report.html"))
        .content()
        .contains("This run cannot show whether planning pays")
        .containsPattern("For broken, (\\d+) of \\1 planner calls failed")
        .doesNotContain("Planning does not pay");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void plannerWhosePlansAreNeverReadStopsTheBatchBeforeItStarts() throws IOException {
    Files.writeString(folder.resolve("p.sh"), "echo 0: TAKE-KEY");
    Invocation ran = run(CRASHING).withoutFailedCalls();

    assertThat(ran.exit()).isEqualTo(2);
    assertThat(ran.err()).contains("'broken' did not solve a tiny task", "'plan'", "0: TAKE-KEY");
    assertThat(out()).doesNotExist();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void plannerThatKnowsOnlyItsOwnDomainLeavesNothingOfItsTryOut() throws IOException {
    String name = "lamps-" + ProcessHandle.current().pid();
    Path tasks = Files.createDirectory(folder.resolve("tasks"));
    Files.writeString(
        tasks.resolve("domain.pddl"),
        "(define (domain lamp) (:predicates (lit)) (:action light :parameters () :effect (lit)))");
    Files.writeString(
        tasks.resolve("p1.pddl"), "(define (problem p) (:domain lamp) (:init) (:goal (lit)))");
    Files.writeString(folder.resolve("p.sh"), "grep -q lamp $1 && echo '(light)' >$2");
    Path config =
        Files.writeString(
            folder.resolve("c.yaml"),
            "planners: {%s: {command: [sh, p.sh, '{domain}', '{plan}']}}".formatted(name));

    Invocation ran = replan("bench", tasks, "--config", config, "--planners", name, "--out", out());

    assertThat(ran.exit()).as(ran.err()).isZero();
    assertThat(FileUtils.getTempDirectory().listFiles())
        .filteredOn(file -> file.getName().startsWith("replan-failed-calls-"))
        .noneMatch(file -> file.toPath().resolve(name).toFile().exists());
  }

  @Test
  void changedSettingOfAPddlWorldIsNamedApartFromAChangedFile() throws IOException {
    for (String name : List.of("domain.pddl", "p1.pddl")) {
      Files.copy(ROOT.resolve("domains/blocks").resolve(name), folder.resolve(name));
    }
    String study =
        """
        worlds:
          - class: a
            pddl: {domain: domain.pddl, problems: p1.pddl}
            durations: {default: 2s}
            timeout: 60s
        interference: {delay: 1, impact: 0, friendliness: 0}
        agents: goap
        """;
    assertThat(run(study).exit()).isZero();

    assertThat(run(study.replace("2s", "3s")).err())
        .containsPattern("durations.* was 2s? and is now 3")
        .doesNotContain("its files");

    Path problem = folder.resolve("p1.pddl");
    Files.writeString(problem, Files.readString(problem).replace("(problem ", "(problem other-"));
    assertThat(run(study).err()).contains("the text of its files changed");
  }

  @Test
  void starterFileCanGrowAsItsCommentSays() throws IOException {
    String starter = replan("init").out().replace("repeats: 3", "repeats: 1");
    assertThat(run(starter).exit()).isZero();
    List<String> before = rowsWithoutNumbers();

    Invocation grown = run(starter.replace("count: 5", "count: 6").replace("count: 3", "count: 4"));

    assertThat(grown.exit()).as(grown.err()).isZero();
    assertThat(rowsWithoutNumbers()).containsAll(before).hasSizeGreaterThan(before.size());
  }

  @Test
  void shardInTheFolderOfAWholeRunGetsAWarning() throws IOException {
    String study = CRASHING.substring(0, CRASHING.indexOf("agents")) + "agents: greedy";
    assertThat(run(study).err()).doesNotContain("warning");

    Object[] shard = {"run", folder.resolve("study.yaml"), "--shard", "1/2", "--out", out()};

    assertThat(replan(shard).err()).contains("held the whole run and now counts as shard 1/2");
    assertThat(replan(shard).err()).doesNotContain("warning");
  }

  @Test
  void breakEvenOutsideTheMazeTakesTheFilesReactiveAgent() {
    Invocation planned = replan("break-even", "bakery", "--dry-run", "--out", out());

    assertThat(planned.exit()).as(planned.err()).isZero();
    assertThat(planned.out()).contains("baker-reactive").doesNotContain("greedy");
  }

  private Invocation run(String study) throws IOException {
    return replan("run", Files.writeString(folder.resolve("study.yaml"), study), "--out", out());
  }

  private List<String> rowsWithoutNumbers() throws IOException {
    return Files.readAllLines(out().resolve("episodes.csv")).stream()
        .map(row -> row.substring(row.indexOf(',')))
        .toList();
  }

  private Path out() {
    return folder.resolve("out");
  }
}
