package dev.replan.adapters.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.read.PddlReader;
import dev.replan.pddl.solve.Result;
import dev.replan.pddl.validate.Validator;
import dev.replan.pddl.validate.Validity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays what six real planners printed back to their presets. */
@EnabledIfSystemProperty(named = "replan.shared", matches = ".+")
class CapturesTest {
  private static final Path CAPTURES =
      Path.of(System.getProperty("replan.shared", ""), "planner-output");

  /** The outcome by task, where it is not a plan. */
  private static final Map<String, String> USUAL =
      Map.of(
          "empty-init", "failed: the program exited with 1",
          "syntax-error", "failed: the program exited with",
          "unsolvable-mutex", "Unconfirmed",
          "unsolvable-relaxed", "Unconfirmed",
          "unsolvable-search", "Unconfirmed");

  private static final String RAISE_LIMIT =
      "failed: the task has more actions than this build of FF allows; raise MAX_OPERATORS";

  private static final Map<String, String> UNUSUAL =
      Map.of(
          "ff/too-many-operators", RAISE_LIMIT,
          "metric-ff/too-many-operators", RAISE_LIMIT,
          "blackbox/chain-60", "gave up: incomplete",
          "sgplan6/empty-plan-static", "failed: the program was ended by SIGFPE",
          "sgplan6/unsolvable-mutex", "gave up: incomplete",
          "sgplan6/unsolvable-search", "gave up: incomplete",
          "probe/only-static-init", "failed: the program was ended by SIGSEGV",
          "lama-first/empty-init", "Unconfirmed");

  private static final String PLAYER =
      """
      #!/bin/sh
      cp "$CAPTURE"/plan.out* . 2>/dev/null
      cat "$CAPTURE/stdout"
      cat "$CAPTURE/stderr" >&2
      exit "$(cat "$CAPTURE/exit")"
      """;

  static List<String> captures() throws IOException {
    try (Stream<Path> files = Files.walk(CAPTURES)) {
      List<String> captures =
          files
              .filter(file -> file.endsWith("exit"))
              .map(file -> CAPTURES.relativize(file.getParent()).toString())
              .sorted()
              .toList();
      assertThat(captures).hasSizeGreaterThanOrEqualTo(84).containsAll(UNUSUAL.keySet());
      return captures;
    }
  }

  @ParameterizedTest
  @MethodSource("captures")
  void isClassifiedRightly(String capture, @TempDir Path folder) throws IOException {
    String preset = capture.split("/")[0].replace("sgplan6", "sgplan");
    String task = capture.split("/")[1];
    Path domain = CAPTURES.resolve("tasks/" + task + "/domain.pddl");
    Path problem = domain.resolveSibling("problem.pddl");
    Fixtures.executable(folder.resolve("player"), PLAYER);
    String entry = "{preset: %s, program: ./player, environment: {CAPTURE: '%s'}}";

    Path recording = CAPTURES.resolve(capture).toAbsolutePath();
    Result answer =
        Fixtures.call(Fixtures.define(folder, entry.formatted(preset, recording)), domain, problem);

    assertThat(Fixtures.words(answer))
        .startsWith(UNUSUAL.getOrDefault(capture, USUAL.getOrDefault(task, "solved")));
    if (answer instanceof Result.Solved plan) {
      var lifted = PddlReader.read(domain, problem, Deadline.never());
      assertThat(Validator.validate(lifted, plan.steps(), Deadline.never()))
          .isInstanceOf(Validity.Valid.class);
    }
  }
}
