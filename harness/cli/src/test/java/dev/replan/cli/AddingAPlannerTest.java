package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds and runs the files on the page docs/adding-a-planner.md. */
class AddingAPlannerTest {
  private static final Pattern NAMED_BLOCK =
      Pattern.compile("`([\\w.]+)`:\\n\\n```\\w+\\n(.*?)```", Pattern.DOTALL);

  @TempDir static Path folder;
  private static Path jar;

  @BeforeAll
  static void saveAndBuild() throws IOException {
    String page = Files.readString(Invocation.ROOT.resolve("docs/adding-a-planner.md"));
    for (Matcher block = NAMED_BLOCK.matcher(page); block.find(); ) {
      Files.writeString(folder.resolve(block.group(1)), block.group(2));
    }
    jar = Jars.pack(Jars.compile(folder), folder.resolve("my.jar"));
  }

  @Test
  void theJavaPlannerPassesItsCheck() {
    assertFlawless(replan("planners", "--plugin", jar, "--check", "breadth-first"));
  }

  @Test
  void theProgramPassesItsCheck() {
    needPython();
    assertFlawless(replan("planners", "--config", folder.resolve("mine.yaml"), "--check", "bfs"));
  }

  @Test
  void aDryRunPrintsTheProgram() {
    needPython();
    assertThat(study("--dry-run").out()).contains("bfs.py {domain} {problem} {plan}");
  }

  @Test
  void allThreePlayEpisodes() throws IOException {
    needPython();
    Invocation run = study("--jobs=1");
    assertThat(run.exit()).as(run.err()).isZero();
    List<String> rows = Files.readAllLines(folder.resolve("out/episodes.csv"));
    for (String agent : List.of("bfs", "breadth-first", "stubborn")) {
      assertThat(rows)
          .filteredOn(row -> row.contains("," + agent + ","))
          .hasSize(2)
          .allMatch(row -> row.contains(",true,"));
    }
  }

  private static Invocation study(String option) {
    return replan(
        "run",
        folder.resolve("study.yaml"),
        "--config=" + folder.resolve("mine.yaml"),
        "--plugin=" + jar,
        "--out=" + folder.resolve("out"),
        option);
  }

  private static void assertFlawless(Invocation check) {
    assertThat(check.exit()).as(check.out() + check.err()).isZero();
    assertThat(check.out().lines().filter(line -> line.startsWith("  ok "))).hasSize(6);
  }

  private static void needPython() {
    if (Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .noneMatch(folder -> Files.isExecutable(Path.of(folder, "python3")))) {
      System.out.println("Skipped: the example in Python, since python3 is not installed");
      abort();
    }
  }
}
