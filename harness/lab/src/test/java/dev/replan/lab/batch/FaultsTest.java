package dev.replan.lab.batch;

import static dev.replan.lab.batch.Study.SMALL;
import static dev.replan.lab.batch.Study.csv;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import dev.replan.lab.experiment.StalledException;
import dev.replan.lab.shard.Merge;
import dev.replan.lab.shard.RunStatus;
import dev.replan.lab.shard.Shard;
import dev.replan.planning.Answer;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest {
  private final CompletableFuture<Answer> never = new CompletableFuture<>();

  @TempDir Path scratch;
  private Path folder;

  @BeforeEach
  void nameTheFolder() {
    folder = scratch.resolve("run");
  }

  @AfterEach
  void release() {
    System.clearProperty("replan.patience");
    never.cancel(true);
  }

  @Test
  void unsettledEpisodesRunAgainOnRequest() throws Exception {
    SMALL.withPlanner(new Borrowed("aa", "no licence")).run(folder);
    Study mended = SMALL.withPlanner(new Borrowed("aa", ""));

    assertThat(mended.run(folder)).isZero();
    assertThat(RunStatus.describe(folder)).contains("unsettled");
    assertThat(Study.run(mended.request(folder, true, false, false))).isPositive();
    assertThat(Study.results(folder).failedCalls()).isEmpty();
    assertThat(Study.results(folder).episodes()).isEqualTo(64);
  }

  @Test
  void anAgentThatHangsIsNamedAndTheRestIsKept() throws Exception {
    AtomicInteger episodes = new AtomicInteger();
    Study study =
        SMALL.withAgent(
            "stuck",
            episode -> {
              if (episodes.incrementAndGet() == 5) {
                never.join();
              }
            });
    System.setProperty("replan.patience", "40ms");

    assertThatThrownBy(() -> study.run(folder))
        .isInstanceOf(StalledException.class)
        .hasMessageContainingAll("agent 'stuck' in episode", "no simulated time");
    System.clearProperty("replan.patience");
    assertThat(study.run(folder)).isBetween(1L, 60L);
    assertThat(csv(folder)).isEqualTo(study.clean(scratch));
  }

  @Test
  void aPluginsPlannerThatNeverAnswersIsNamed() {
    Planner goap = SMALL.catalog().planners().get("goap");
    Solver endless = (from, budget) -> never.join();
    Planner plugin =
        (Planner)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Planner.class},
                (proxy, method, arguments) ->
                    switch (method.getName()) {
                      case "name" -> "endless";
                      case "prepare" -> endless;
                      default -> method.invoke(goap, arguments);
                    });
    System.setProperty("replan.patience", "200ms");

    assertThatThrownBy(
            () -> SMALL.withPlanner(plugin).with(", random, greedy, goap", "").run(folder))
        .hasMessageContaining("the planner 'endless' has not answered");
  }

  @Test
  void aWorldThatHangsIsNamedBeforeTheBatch() {
    Supplier<Answer> hang = never::join;
    System.setProperty("replan.patience", "1ms");

    assertThatThrownBy(() -> SMALL.withWorld(Map.of("start", hang)).with("21s", "auto").run(folder))
        .isInstanceOf(StalledException.class)
        .hasMessageContaining("for 'timeout: auto'");
    assertThatThrownBy(
            () ->
                Cautions.of(
                    SMALL.withWorld(Map.of("warnings", hang)).request(folder, Shard.WHOLE), 1, 1))
        .hasMessageContaining("the check of map 'a-01'");
  }

  @Test
  void aWorldThatCannotStartGivesErrorRows() throws Exception {
    Supplier<Answer> fault =
        () -> {
          throw new IllegalStateException("no tiles");
        };

    assertThat(SMALL.withWorld(Map.of("start", fault)).run(folder)).isEqualTo(24);
    assertThat(Study.results(folder).errors())
        .singleElement()
        .asString()
        .contains("8 episodes", "could not start", "no tiles");
  }

  @Test
  void anEpisodeThatMeetsAFullHeapRunsAgainAlone() throws Exception {
    AtomicInteger episodes = new AtomicInteger();
    SMALL
        .withAgent(
            "big",
            episode -> {
              if (episodes.incrementAndGet() == 5) {
                throw new IllegalStateException(new OutOfMemoryError());
              }
            })
        .run(folder);
    Study hopeless =
        SMALL.withAgent(
            "big",
            episode -> {
              throw new OutOfMemoryError();
            });

    assertThat(csv(folder)).isEqualTo(SMALL.withAgent("big", episode -> {}).clean(scratch));
    assertThatThrownBy(() -> hopeless.clean(scratch))
        .isInstanceOf(OutOfMemoryError.class)
        .hasMessageContaining("agent 'big'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"episodes.csv", "bench.sqlite"})
  void aFolderWithSomeoneElsesWorkIsRefused(String name) throws Exception {
    Path theirs = Files.writeString(Files.createDirectory(folder).resolve(name), "precious");
    Path other = scratch.resolve("other");
    SMALL.run(other);

    assertThatThrownBy(() -> SMALL.run(folder)).isInstanceOf(InputException.class);
    assertThatThrownBy(() -> new Merge(false, false).into(folder, List.of(other)))
        .isInstanceOf(InputException.class);
    assertThat(folder.toFile().list()).containsExactly(name);
    assertThat(theirs).hasContent("precious");
  }

  @Test
  void editedRowsAndOtherFilesSurviveARun() throws Exception {
    Files.createDirectory(folder);
    Path rows = Files.writeString(folder.resolve("episodes.csv.partial"), "precious");
    Path store = Files.writeString(folder.resolve("runs.sqlite.partial"), "precious");
    SMALL.run(folder);
    SMALL.with("repeats: 2", "repeats: 3").run(folder);
    String edited = csv(folder) + "a remark\n";
    Files.writeString(folder.resolve("episodes.csv"), edited);
    SMALL.run(folder);

    assertThat(folder.resolve("episodes-earlier-1.csv")).hasContent(edited);
    assertThat(rows).hasContent("precious");
    assertThat(store).hasContent("precious");
  }
}
