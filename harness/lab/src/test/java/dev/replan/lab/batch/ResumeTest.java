package dev.replan.lab.batch;

import static dev.replan.lab.batch.Study.SMALL;
import static dev.replan.lab.batch.Study.csv;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.InputException;
import dev.replan.lab.experiment.FactorialDesign;
import dev.replan.lab.shard.RunStatus;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.RunStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResumeTest {
  @TempDir Path scratch;
  private Path folder;

  @BeforeEach
  void nameTheFolder() {
    folder = scratch.resolve("what? 100% #1");
  }

  @Test
  void theStoreHoldsWhatAPlainBatchGives() throws Exception {
    FactorialDesign design = new FactorialDesign(SMALL.experiment());
    Map<Long, FinishedEpisode> rows = new ConcurrentHashMap<>();
    Batch.run(design, 2, row -> rows.put(row.episode().number(), row));

    assertThat(SMALL.run(folder)).isEqualTo(48);
    assertThat(SMALL.run(folder)).isZero();

    List<Long> numbers = new ArrayList<>();
    try (RunStore store = RunStore.open(folder)) {
      store.forEach(
          (episode, number) -> {
            numbers.add(number);
            assertThat(episode.key()).isEqualTo(EpisodeKey.of(rows.get(number).episode()));
            assertThat(episode.result()).isEqualTo(rows.get(number).result());
          });
    }
    assertThat(numbers).isEqualTo(LongStream.rangeClosed(1, 48).boxed().toList());
  }

  @Test
  void anySequenceOfEditsRunsEachEpisodeOnceAndEqualsACleanRun() throws Exception {
    Random random = new Random(3);
    Set<EpisodeKey> known = new HashSet<>();
    for (int edit = 0; edit < 12; edit++) {
      Study study =
          SMALL
              .with("random, greedy, goap", some(random, "inactive", "random", "greedy", "goap"))
              .with("0.5, 2", some(random, "0.5", "2", "3"))
              .with("repeats: 2", "repeats: " + (1 + random.nextInt(3)))
              .with("count: 2", "count: " + (1 + random.nextInt(3)));
      FactorialDesign design = new FactorialDesign(study.experiment());
      long fresh =
          LongStream.rangeClosed(1, design.size())
              .filter(n -> known.add(EpisodeKey.of(design.episode(n))))
              .count();

      assertThat(study.run(folder)).as(study.text()).isEqualTo(fresh);
      assertThat(csv(folder)).isEqualTo(study.clean(scratch));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          timeout: 20s | timeout: 30s | class 'a': timeout was 20s and is now 30s
          seed: 5 | seed: 6 | map 'a-01' of class 'a' is another map under the same name
          20s} | 20s, rules: {move: 2s}} | rules.move was 1 and is now 2
          seed: 1 | seed: 2 | seed was 1 and is now 2
          impact: 0.2 | impact: 0.2, shared: no | shared was true and is now false
          greedy, | {name: greedy, h2: off}, | agent 'greedy': h2 was true and is now false
          goap] | {planner: goap, deliberation: {fixed: 1s}}] | deliberation.fixed was 0 and is now 1
          name: study | planners: {goap: {planner: goap-optimal}} | goap.planner was not set and is now goap-optimal
          """)
  void aChangeOfMeaningIsRefusedByName(String old, String replacement, String message)
      throws Exception {
    SMALL.run(folder);
    byte[] before = Files.readAllBytes(folder.resolve(RunStore.FILE_NAME));

    assertThatThrownBy(() -> SMALL.with(old, replacement).run(folder))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
    assertThat(folder.resolve(RunStore.FILE_NAME)).hasBinaryContent(before);
  }

  @Test
  void aDroppedAgentKeepsItsMeaning() throws Exception {
    SMALL.run(folder);
    SMALL.with("greedy, ", "").run(folder);

    assertThat(RunStatus.describe(folder))
        .contains("no longer part of the experiment: 16 episodes");
    assertThatThrownBy(() -> SMALL.with("greedy,", "{name: greedy, h1: off},").run(folder))
        .hasMessageContaining("h1 was true");
  }

  @Test
  void anotherSpellingIsNoChange() throws Exception {
    SMALL.run(folder);
    assertThat(SMALL.with("20s", "20000ms").with("goap]", "{planner: goap, h2: no}]").run(folder))
        .isZero();
  }

  @Test
  void aChangedProgramIsRefusedUnlessAccepted() throws Exception {
    SMALL.withPlanner(new Borrowed("aa", "")).run(folder);
    RunRequest rebuilt = SMALL.withPlanner(new Borrowed("bb", "")).request(folder, Shard.WHOLE);

    assertThatThrownBy(() -> Study.run(rebuilt))
        .hasMessageContaining("checksum of borrowed was aa and is now bb");
    assertThat(Study.run(with(rebuilt, false, true))).isZero();
    assertThat(Study.run(rebuilt)).isZero();
  }

  @Test
  void errorsAreLossesAndRunAgainOnlyOnRequest() throws Exception {
    AtomicInteger faults = new AtomicInteger(5);
    Study study =
        SMALL.withAgent(
            "flaky",
            episode -> {
              if (faults.getAndDecrement() > 0) {
                throw new Error("boom");
              }
            });

    assertThat(study.run(folder)).isEqualTo(64);
    Results results = Study.results(folder);
    assertThat(results.errors()).singleElement().asString().contains("'flaky': 5 episodes", "boom");
    assertThat(results.summary().cell("flaky", "a").episodes()).isEqualTo(16);
    assertThat(study.run(folder)).isZero();
    assertThat(Study.run(with(study.request(folder, Shard.WHOLE), true, false))).isEqualTo(5);
    assertThat(csv(folder)).isEqualTo(study.clean(scratch)).doesNotContain(",error,");
  }

  @Test
  void anAgentWithNothingButErrorsMayChange() throws Exception {
    SMALL.withAgent("broken", episode -> episode.waitUntil(1 / (int) episode.now())).run(folder);
    Study mended = SMALL.with("[random", "[{name: broken, agent: greedy}, random");

    assertThat(mended.run(folder)).isEqualTo(16);
    assertThat(csv(folder)).isEqualTo(mended.clean(scratch));
  }

  @Test
  void failedPlannerCallsAreReportedWithTheirReason() throws Exception {
    SMALL.withPlanner(new Borrowed("aa", "no licence")).run(folder);

    assertThat(Study.results(folder).errors()).isEmpty();
    assertThat(Study.results(folder).failedCalls())
        .singleElement()
        .asString()
        .contains("'borrowed'", "no licence");
  }

  @Test
  void anAutoTimeoutIsFiveTimesTheUndisturbedMeanOfGoap() throws Exception {
    Path calm = scratch.resolve("calm");
    SMALL.with("impact: 0.2", "impact: 0").run(calm);
    double mean = Study.results(calm).summary().cell("goap", "a").meanTime();
    Study auto = SMALL.with("20s", "auto");

    auto.run(folder);
    assertThat(timeout(folder)).isCloseTo(5 * mean, within(0.001));
    assertThat(auto.with("goap]", "goap, goap-2013]").run(folder)).isEqualTo(16);
    assertThat(timeout(folder)).isCloseTo(5 * mean, within(0.001));
  }

  @Test
  void anAutoTimeoutDoesNotFollowTheAgents() throws Exception {
    Study auto = SMALL.with("20s", "auto");
    auto.run(folder);
    Study slow =
        auto.with("goap]", "{name: llm, planner: goap, deliberation: {fixed: 120s}}]")
            .with(
                "name: study", "planners: {goap: {planner: goap-optimal, options: {weight: 50}}}");

    assertThat(
            Workload.of(slow.request(scratch.resolve("other"), Shard.WHOLE))
                .manifest()
                .classes()
                .get(0)
                .timeout())
        .isEqualTo(timeout(folder));
  }

  @Test
  void otherMapsUnderAnAutoTimeoutAreRefusedWithAWayOn() throws Exception {
    Study auto = SMALL.with("20s", "auto");
    auto.run(folder);
    String kept = timeout(folder) + "s";

    assertThatThrownBy(() -> auto.with("count: 2", "count: 4").run(folder))
        .hasMessageContaining("'timeout: " + kept + "' keeps");
    assertThat(SMALL.with("20s", kept).with("count: 2", "count: 4").run(folder)).isEqualTo(48);
  }

  @Test
  void anAutoTimeoutFallsBackOnTheBaselineOrSaysWhatToDo() {
    Map<String, Object> hard =
        new HashMap<>(
            Map.of(
                "evaluationLimit",
                0L,
                "reflexes",
                List.of(),
                "baseline",
                Optional.of("random-action")));
    RunRequest request = SMALL.withWorld(hard).with("21s", "auto").request(folder, Shard.WHOLE);
    assertThat(Workload.of(request).manifest().classes().get(0).timeout()).isPositive();

    hard.put("baseline", Optional.of("inactive"));
    assertThatThrownBy(() -> Workload.of(request))
        .hasMessageContainingAll(
            "'goap' wins on no map", "'inactive' wins on no map", "in seconds");
  }

  @Test
  void aSecondRunOnTheFolderIsRefused() throws Exception {
    try (StoredRun first = StoredRun.open(SMALL.request(folder, Shard.WHOLE))) {
      assertThatThrownBy(() -> SMALL.run(folder)).hasMessageContaining("in use");
      assertThat(RunStatus.describe(folder)).contains(first.done() + " of 48", "State: running");
    }
    assertThat(RunStatus.describe(folder)).contains("State: stopped");
  }

  @Test
  void rowsWithoutAStoreAreNotOverwritten() throws Exception {
    String rows = SMALL.with("seed: 1", "seed: 2").clean(scratch);
    Files.writeString(Files.createDirectory(folder).resolve("episodes.csv"), rows);
    SMALL.run(folder);
    assertThat(folder.resolve("episodes-earlier-1.csv")).hasContent(rows);
  }

  @Test
  void measuredDeliberationOnMoreJobsThanCoresIsWarnedOf() {
    RunRequest measured =
        SMALL
            .with("goap]", "{planner: goap, deliberation: measured}]")
            .request(folder, Shard.WHOLE);

    assertThat(Cautions.of(measured, 3, 2)).singleElement().asString().contains("3 jobs", "goap");
    assertThat(Cautions.of(measured, 2, 2)).isEmpty();
    assertThat(Cautions.of(SMALL.request(folder, Shard.WHOLE), 3, 2)).isEmpty();
  }

  @Test
  void aDryRunNamesTheProgramsAndWritesNothing() {
    assertThat(
            DryRun.describe(SMALL.withPlanner(new Borrowed("aa", "")).request(folder, Shard.WHOLE)))
        .contains("64 episodes", "runs borrowed {domain} {problem}");
    assertThat(folder).doesNotExist();
  }

  private static double timeout(Path folder) {
    try (RunStore store = RunStore.open(folder)) {
      return store.manifest().classes().get(0).timeout();
    }
  }

  private static RunRequest with(RunRequest base, boolean retryErrors, boolean acceptPlanners) {
    return new RunRequest(
        base.experiment(),
        base.catalog(),
        base.folder(),
        base.shard(),
        base.partOf(),
        retryErrors,
        acceptPlanners,
        false);
  }

  private static String some(Random random, String... choices) {
    List<String> shuffled = new ArrayList<>(List.of(choices));
    Collections.shuffle(shuffled, random);
    return String.join(", ", shuffled.subList(0, 1 + random.nextInt(choices.length)));
  }
}
