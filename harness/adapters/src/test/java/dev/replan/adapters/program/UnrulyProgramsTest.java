package dev.replan.adapters.program;

import static dev.replan.adapters.program.Fixtures.eventually;
import static dev.replan.adapters.program.Fixtures.survivors;
import static dev.replan.adapters.program.Fixtures.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.replan.adapters.internal.SmallTasks;
import dev.replan.adapters.internal.process.SearchPath;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a program does, it gets the right outcome and leaves no process and no folder. */
@EnabledOnOs(OS.LINUX)
class UnrulyProgramsTest {
  private static final Task TASK = SmallTasks.corridor(2);
  private static final String PROLOGUE = "pids=$4/pids; echo $$ >>\"$pids\"; pwd >\"$4/folder\"\n";
  private static final String PLAN = "printf '(go-1)\\n(go-2)\\n' >$3\n";

  /** A child, an orphan, one without its environment, and one in a session of its own. */
  private static final String BROOD =
      """
      sleep 600 & echo $! >>"$pids"
      (sleep 600 & echo $! >>"$pids")
      (env -i sleep 600 & echo $! >>"$pids")
      (setsid sleep 600 & echo $! >>"$pids")
      touch "$4/ready"
      """;

  @TempDir Path folder;

  @AfterEach
  void nothingIsLeft() throws IOException {
    if (Files.exists(folder.resolve("folder"))) {
      assertThat(survivors(folder.resolve("pids"))).isEmpty();
      String workedIn = Files.readString(folder.resolve("folder")).strip();
      assertThat(workedIn.isEmpty() || Files.notExists(Path.of(workedIn))).isTrue();
    }
  }

  @Test
  void hangsAndIgnoresSignals() throws IOException {
    Solver solver =
        planner("trap '' TERM INT\n" + BROOD + "while :; do sleep 1; done").prepare(TASK);
    Budget budget = Budget.unlimited().withTime(Duration.ofMillis(300));
    assertThat(words(solver.solve(TASK.initial(), budget))).isEqualTo("gave up: time");
  }

  @Test
  void answersButLeavesChildren() throws IOException {
    assertThat(answer(BROOD + PLAN)).isEqualTo("solved [go 1, go 2]");
    assertThat(Files.readAllLines(folder.resolve("pids"))).hasSize(5);
  }

  /**
   * The orphan shows no environment while it loads each {@code env}. In the relay, each process
   * ends as soon as it has started the next. Either escapes only now and then, hence many calls.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(setsid $(yes env | head -100) sleep 600 & echo $! >>\"$pids\")",
        "relay() { [ $1 -gt 0 ] || exec sleep 600; relay $(($1 - 1)) & echo $! >>\"$pids\"; }"
            + "; relay 50"
      })
  void endsWhileAChildIsOnTheMove(String child) throws IOException {
    Solver solver = planner(PLAN + child).prepare(TASK);
    for (int call = 0; call < 100; call++) {
      assertThat(words(solver.solve(TASK.initial(), Budget.unlimited()))).startsWith("solved");
    }
  }

  @Test
  void leavesAChildWhoseFirstThreadHasEnded() throws IOException {
    assumeTrue(SearchPath.system().find("python3").isPresent());
    Files.writeString(
        folder.resolve("child.py"),
        """
        import ctypes, sys, threading, time
        thread = threading.Thread(target=time.sleep, args=[600])
        thread.start()
        with open(sys.argv[1], "a") as pids:
            print(thread.native_id, file=pids)
        ctypes.CDLL(None).pthread_exit(None)
        """);
    String script =
        """
        python3 "$4/child.py" "$pids" &
        while grep -qs '^State:.[^Z]' /proc/$!/status; do sleep 0.01; done
        """;
    assertThat(answer(script + PLAN)).startsWith("solved");
    assertThat(Files.readAllLines(folder.resolve("pids"))).hasSize(2);
  }

  @Test
  void keepsForking() throws IOException {
    String script = "while :; do (sleep 600 & echo $! >>\"$pids\"); sleep 0.005; done";
    assertThat(answer(script, "time-limit: 300ms")).isEqualTo("gave up: time");
  }

  @Test
  void isInterrupted() throws Exception {
    Solver solver = planner(BROOD + "wait").prepare(TASK);
    FutureTask<String> call =
        new FutureTask<>(
            () ->
                words(solver.solve(TASK.initial(), Budget.unlimited()))
                    + " "
                    + Thread.interrupted());
    Thread worker = new Thread(call);
    worker.start();
    eventually(() -> Files.exists(folder.resolve("ready")));
    worker.interrupt();
    assertThat(call.get()).isEqualTo("gave up: interrupted true");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void outlivesTheHarness(String signal) throws Exception {
    Files.writeString(folder.resolve("script"), PROLOGUE + BROOD + "wait");
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    List<String> command = new ArrayList<>(Executable.java());
    command.add("-Djava.io.tmpdir=" + temporary);
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(Harness.class.getName(), folder.toString()));
    Process harness = new ProcessBuilder(command).start();
    try {
      eventually(() -> Files.exists(folder.resolve("ready")));
      new ProcessBuilder("sh", "-c", "kill -" + signal + " " + harness.pid()).start().waitFor();
      harness.waitFor();
      eventually(() -> temporary.toFile().list().length == 0);
      eventually(() -> survivors(folder.resolve("pids")).isEmpty());
      assertThat(folder.resolve("failed")).doesNotExist();
    } finally {
      harness.destroyForcibly();
    }
  }

  static final class Harness {
    private Harness() {}

    public static void main(String[] args) throws IOException {
      Path folder = Path.of(args[0]);
      Fixtures.solve(
          Fixtures.script(folder, Files.readString(folder.resolve("script"))),
          SmallTasks.corridor(2));
    }
  }

  @Test
  void eatsMemoryInAChild() throws IOException {
    String script =
        "(head -c 200000000 /dev/zero; exec sleep 600) | tail & echo $! >>\"$pids\"; wait";
    assertThat(answer(script, "memory-limit: 40MB")).isEqualTo("gave up: memory");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exec yes", "exec yes >&2", "head -c 3000000 /dev/zero"})
  void floodsItsOutput(String script) throws IOException {
    assertThat(answer(PLAN + script, "output-limit: 2MB"))
        .startsWith("failed: the program printed more than its output-limit of 2 MB");
    assertThat(kept())
        .singleElement()
        .satisfies(call -> assertThat(size(call)).isLessThan(2 << 20));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          echo '(go-1)(go-2)' >$3; kill -SEGV $$ | failed: the program was ended by SIGSEGV
          echo out of cheese >&2; exit 7         | failed: the program exited with 7: out of cheese
          echo '(go-2)' >$3                      | failed: the plan is invalid: step 1 (go 2) needs at 1
          echo '(go-1)' >$3                      | failed: the plan is invalid: the goal still needs
          : >$3                                  | failed: the plan is invalid: the goal still needs
          echo '(fly)' >$3                       | failed: the plan is invalid: step 1, '(fly)', is not
          echo '((((' >$3                        | failed: the plan cannot be read
          head -c 99 /dev/zero >$3               | failed: the plan cannot be read: plan.out
          truncate -s 3G big; sleep 600          | failed: the program's files grew past 2048 MB
          mkfifo $3                              | failed: the program left no plan
          cat; echo 'no plan, honestly'          | failed: the program left no plan
          """)
  void endsBadly(String script, String expected) throws IOException {
    assertThat(answer(script)).startsWith(expected);
  }

  @Test
  void littersItsFolder() throws IOException {
    Path precious = Files.createDirectory(folder.resolve("precious"));
    Files.writeString(precious.resolve("thesis"), "keep me");
    String script = "mkdir -p a/b; ln -s \"$4/precious\" a/link; chmod 0 a; mktemp >\"$4/made\"\n";
    assertThat(answer(script + PLAN)).startsWith("solved");
    assertThat(precious.resolve("thesis")).exists();
    assertThat(Path.of(Files.readString(folder.resolve("made")).strip())).doesNotExist();
  }

  @Test
  void aFailedCallCanBeRepeatedByHand() throws Exception {
    String answer =
        answer("echo \"$WORD\"; grep -c action $1; exit 7", "environment: {WORD: it's $x}");
    Path call = kept().get(0);
    assertThat(answer).endsWith("(files kept in " + folder.relativize(call) + ")");
    assertThat(call.resolve("stdout.txt")).hasContent("$WORD\n2");
    assertThat(call.resolve("repeat.sh")).content().doesNotContain("s $x");
    Files.delete(folder.resolve("folder"));
    Process again =
        new ProcessBuilder("env", "WORD=it's $x", "sh", call.resolve("repeat.sh").toString())
            .start();
    assertThat(again.getInputStream()).hasContent("it's $x\n2");
    assertThat(again.waitFor()).isEqualTo(7);
    Files.delete(folder.resolve("folder"));
  }

  @Test
  void onlySoManyFailedCallsAreKept() throws IOException {
    ProgramPlanner planner = planner("exit 1");
    for (int steps = 1; steps <= KeptCalls.MOST_KEPT + 3; steps++) {
      assertThat(words(Fixtures.solve(planner, SmallTasks.corridor(steps)))).startsWith("failed");
    }
    assertThat(kept()).hasSize(KeptCalls.MOST_KEPT);
  }

  private ProgramPlanner planner(String script, String... keys) throws IOException {
    return Fixtures.script(folder, PROLOGUE + script, keys);
  }

  private String answer(String script, String... keys) throws IOException {
    return words(Fixtures.solve(planner(script, keys), TASK));
  }

  private List<Path> kept() throws IOException {
    try (Stream<Path> calls = Files.list(folder.resolve("failed/mine"))) {
      return calls.toList();
    }
  }

  private static long size(Path call) {
    return Stream.of(call.toFile().listFiles()).mapToLong(file -> file.length()).sum();
  }
}
