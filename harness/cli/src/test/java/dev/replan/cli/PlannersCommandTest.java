package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlannersCommandTest {
  private static final String SOURCES =
      """
      import dev.replan.planning.*;
      class Library {}
      abstract class Named implements Planner {
        public String name() { return getClass().getName().toLowerCase(); }
        public Solver prepare(Task task) { return (from, budget) -> answer(); }
        Answer answer() { return null; }
      }
      class Pessimist extends Named {
        Answer answer() { return new Answer.Unsolvable("why bother", Effort.NONE); }
      }
      class Needy extends Named { Needy(int size) {} }
      class Broken extends Named { Broken() { throw new IllegalStateException("no licence"); } }
      class Goap extends Named {}
      """;

  @TempDir static Path built;
  @TempDir Path folder;

  @BeforeAll
  static void compile() throws IOException {
    Files.writeString(built.resolve("All.java"), SOURCES);
    Jars.compile(built);
  }

  @Test
  void listsPlannersWithTheirOptions() {
    Invocation list = replan("planners");
    assertThat(list.exit()).isZero();
    assertThat(list.out())
        .containsPattern("(?m)^goap-optimal +ready .*\\n +weight \\(default 1\\)")
        .containsPattern("(?m)^sgplan +(ready|missing) ")
        .contains("output-limit (default 32MB)");
  }

  @Test
  void aMissingProgramIsExplainedAndStopsABatch() throws IOException {
    Path config = write("c.yaml", "planners: {mine: {command: [./absent]}}");
    assertThat(replan("planners", "--config", config).out()).containsPattern("mine +missing");
    assertThat(replan("planners", "--config", config, "mine").out()).contains("does not exist");
    assertThat(replan("planners", "--config", config, "--check", "mine").exit()).isEqualTo(1);
    Path out = folder.resolve("out");
    Invocation batch = replan("reproduce", "--config", config, "--agents", "mine", "--out", out);
    assertThat(batch.exit()).isEqualTo(2);
    assertThat(out).doesNotExist();
  }

  @Test
  void theCheckSaysWhatIsWrong() throws IOException {
    Invocation check =
        replan("planners", "--plugin", jar("Named", "Pessimist"), "--check=pessimist");
    assertThat(check.exit()).isEqualTo(1);
    assertThat(check.out())
        .containsPattern("wrong +solved +it called a solvable task unsolvable: why bother")
        .containsPattern("ok +unsolvable ");

    Path config = write("c.yaml", "planners: {mute: {command: ['true']}}");
    assertThat(replan("planners", "--config", config, "--check", "mute").withoutFailedCalls().out())
        .containsPattern("wrong +solved +it failed: the program left no plan")
        .containsPattern("weak +unsolvable +no plan and no proof");
  }

  @Test
  void aBadPluginGetsOneClearError() throws IOException {
    assertRefused(folder.resolve("absent.jar"), "no such file");
    assertRefused(write("text.jar", "hello"), "not a jar");
    assertRefused(jar("Library"), "holds no class that implements Planner");
    assertRefused(jar("Pessimist"), "Pessimist needs Named; add its jar");
    assertRefused(jar("Named", "Needy"), "Needy needs a constructor without arguments");
    assertRefused(jar("Named", "Broken"), "no licence");
    assertRefused(jar("Named", "Goap"), "two planners are named 'goap'");
  }

  @Test
  void jarsSeeEachOtherAndAServiceFileChooses() throws IOException {
    Path classes = classes("Pessimist", "Broken");
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve("dev.replan.planning.Planner"), "Pessimist # only\r\n");
    Invocation list = replan("planners", "--plugin", classes, "--plugin", jar("Named"));
    assertThat(list.out()).as(list.err()).contains("pessimist").doesNotContain("broken");
  }

  @Test
  void aBatchGoesOnPastUnrulyPrograms() throws IOException {
    FakePrograms.writeTo(folder);
    Path experiment =
        write(
            "unruly.yaml",
            """
            repeats: 1
            worlds: [{class: tiny, generate: {size: 3x3, count: 1}, timeout: 10s}]
            interference: {delay: 3, impact: 0.05, friendliness: 0}
            agents: [hangs, crashes, floods, lies, goap]
            planners:
              hangs: {command: [sh, p.sh, '{domain}', sleep 600], time-limit: 100ms}
              crashes: {command: [sh, p.sh, '{domain}', 'kill -SEGV $$']}
              floods: {command: [sh, p.sh, '{domain}', 'yes'], output-limit: 1MB}
              lies: {command: [sh, p.sh, '{domain}', 'echo "(fly)"']}
            """);
    Path out = folder.resolve("out");
    Invocation run = replan("run", experiment, "--out", out);
    assertThat(Files.readAllLines(out.resolve("episodes.csv"))).as(run.err()).hasSize(6);
    assertThat(out.resolve("failed-calls").toFile().list())
        .containsExactlyInAnyOrder("crashes", "floods", "lies");
  }

  private static void assertRefused(Path jar, String cause) {
    Invocation list = replan("planners", "--plugin", jar);
    assertThat(list.exit()).as(list.err()).isEqualTo(2);
    assertThat(list.err()).contains(cause).hasLineCount(1);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Path classes(String... names) throws IOException {
    Path classes = Files.createTempDirectory(folder, "classes");
    for (String name : List.of(names)) {
      Files.copy(built.resolve("classes/" + name + ".class"), classes.resolve(name + ".class"));
    }
    return classes;
  }

  private Path jar(String... names) throws IOException {
    return Jars.pack(classes(names), folder.resolve(String.join("-", names) + ".jar"));
  }
}
