package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
  private static final String STUDY =
      """
      seed: 1
      repeats: 12
      worlds: [{class: a, generate: {size: 4x4, count: 1, buttons: 20, seed: 5}, timeout: 20s}]
      interference: {delay: 1, impact: 0.1, friendliness: [0.3, 0.6]}
      agents: [{name: mine, planner: goap, deliberation: {fixed: 0s}}]
      """;

  @TempDir static Path folder;
  private static Path base;
  private static Path slow;

  @BeforeAll
  static void runBoth() throws Exception {
    base = run("it's base");
    slow = run("slow", "fixed: 0s", "fixed: 4s", "name: mine", "name: slower");
  }

  /** Runs the study with some of its text replaced. */
  private static Path run(String name, String... edits) throws Exception {
    String text = STUDY;
    for (int i = 0; i < edits.length; i += 2) {
      assertThat(text).contains(edits[i]);
      text = text.replace(edits[i], edits[i + 1]);
    }
    Path out = folder.resolve(name);
    assertThat(
            replan("run", Files.writeString(folder.resolve(name + ".yaml"), text), "--out", out)
                .exit())
        .isZero();
    return out;
  }

  private static Invocation guard(Path before, Path after) {
    return replan("compare", before, after, "--fail-if-worse");
  }

  private static Path csv(Path run, String name, UnaryOperator<String> edit) throws IOException {
    return Files.writeString(
        folder.resolve(name), edit.apply(Files.readString(run.resolve("episodes.csv"))));
  }

  @Test
  void onlyASlowedPlannerFailsTheGuard() {
    assertThat(guard(base, slow).exit()).isEqualTo(3);
    assertThat(guard(slow, base).exit()).isZero();
    assertThat(guard(base, base).exit()).isZero();
    Invocation plain = replan("compare", base, slow);
    assertThat(plain.exit()).isZero();
    assertThat(plain.out())
        .contains("Worse: mine -> slower: ", "deliberation.fixed was 0 and is now 4");
  }

  @Test
  void aPlannerThatStillAlwaysWinsFailsItEvenInOneEpisode() throws Exception {
    String[] calm = {
      "impact: 0.1", "impact: 0", "[0.3, 0.6]", "0.3", "repeats: 12", "repeats: 1", "20s", "200s"
    };
    Path quick = run("calm", calm);
    Path late =
        run(
            "late",
            Stream.concat(Stream.of(calm), Stream.of("fixed: 0s", "fixed: 100ms"))
                .toArray(String[]::new));

    assertThat(guard(quick, late).exit()).isEqualTo(3);
    assertThat(guard(quick, late).out()).contains("time +0.10 s", "Won later: 1 pair");
    assertThat(guard(late, quick).exit()).isZero();
  }

  @Test
  void aFlippedEpisodesCommandShowsBothSides() throws Exception {
    String line =
        guard(base, slow)
            .out()
            .lines()
            .filter(text -> text.startsWith("    replan replay"))
            .findFirst()
            .orElseThrow();
    Process shell =
        new ProcessBuilder("sh", "-c", "replan() { printf '%s\\n' \"$@\"; }; " + line + " --text")
            .start();

    Invocation replay = replan(shell.inputReader().lines().toArray());

    assertThat(replay.exit()).as(replay.err()).isZero();
    assertThat(replay.out()).contains("mine (it's base)", "slower (slow)");
  }

  @Test
  void episodesPairByWhatTheyAre() throws Exception {
    Path grown =
        run(
            "grown",
            "[0.3, 0.6]",
            "[0.9, 0.6, 0.3]",
            "agents: [",
            "agents: [greedy, ",
            "repeats: 12",
            "repeats: 13",
            "class: a",
            "class: b");

    Invocation result = guard(base, grown);

    assertThat(result.exit()).isZero();
    assertThat(result.out())
        .contains(
            "the same in all 24 pairs",
            "only in the second run: greedy",
            "friendliness 0.9",
            "repeats was 12 and is now 13",
            "a/a-01 is now b/b-01");
    assertThat(replan("compare", base, grown, "--pair", "mine", "greedy").out())
        .contains("mine -> greedy");
    assertThat(replan("compare", base, grown, "--pair", "mine", "gredy").err())
        .contains("did you mean 'greedy'");
  }

  @Test
  void aShorterTimeoutOrAnotherSeedIsNamedAndIsNoChangeForTheWorse() throws Exception {
    Invocation hurried = guard(base, run("hurried", "20s", "6s"));
    Invocation reseeded = guard(base, run("reseeded", "seed: 1", "seed: 2"));

    assertThat(hurried.exit()).isZero();
    assertThat(hurried.out()).contains("class a had 20 s and now has 6 s");
    assertThat(reseeded.exit()).isZero();
    assertThat(reseeded.out()).contains("seed was 1 and is now 2");
  }

  @Test
  void otherRulesAreNamed() throws Exception {
    assertThat(guard(base, run("rules", "20s", "20s, rules: {move: 2s}")).out())
        .contains("rules of class a: rules.move was 1 and is now 2");
  }

  @Test
  void thinkingThatFilesShowAsMeasuredMayBeSlowerOnAnotherMachine() throws Exception {
    assertThat(guard(thinkingFor("0.200013"), thinkingFor("0.300027")).exit()).isZero();
    assertThat(guard(thinkingFor("0.2"), thinkingFor("0.3")).exit()).isEqualTo(3);
  }

  private static Path thinkingFor(String seconds) throws IOException {
    String beforeThinking = "(?m)(,(?:true|false),[^,]*,)0,";
    return csv(
        base, seconds + ".csv", text -> text.replaceAll(beforeThinking, "$1" + seconds + ","));
  }

  @Test
  void oneNewFaultIsWorse() throws Exception {
    Path faulty =
        csv(base, "faulty.csv", text -> text.replaceFirst(",0,(\\d+,r\\w+)\n", ",1,$1\n"));

    assertThat(guard(base, faulty).exit()).isEqualTo(3);
    assertThat(guard(base, faulty).out()).contains("New faults: 1 pair");
    assertThat(guard(faulty, base).exit()).isZero();
  }

  @Test
  void theGuardDoesNotPassWhatItCouldNotCompare() throws Exception {
    Path unfinished = run("unfinished");
    try (var store =
            DriverManager.getConnection("jdbc:sqlite:" + unfinished.resolve("runs.sqlite"));
        var sql = store.createStatement()) {
      sql.execute("DELETE FROM episodes WHERE repeat > 6");
    }

    assertThat(guard(base, run("elsewhere", "delay: 1", "delay: 2")).exit()).isEqualTo(2);
    assertThat(guard(base, run("redrawn", "seed: 5", "seed: 6")).err())
        .contains("played other maps");
    assertThat(guard(base, unfinished).exit()).isEqualTo(2);
    assertThat(replan("compare", base, unfinished).err())
        .contains("warning: the second run lacks 12 episodes");
  }

  @Test
  void aRunOfFormat1IsReadAndLeftAsItIs() throws Exception {
    Path old =
        Invocation.ROOT.resolve("harness/lab/src/test/resources/dev/replan/lab/store/format-1");
    Path copy = Files.createDirectory(folder.resolve("old"));
    Files.copy(old.resolve("runs.sqlite"), copy.resolve("runs.sqlite"));

    assertThat(guard(old.resolve("episodes.csv"), copy).out()).contains("the same in all 24 pairs");
    assertThat(copy.toFile().list()).containsExactly("runs.sqlite");
    assertThat(copy.resolve("runs.sqlite")).hasSameBinaryContentAs(old.resolve("runs.sqlite"));
  }
}
