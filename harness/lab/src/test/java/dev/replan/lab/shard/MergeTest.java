package dev.replan.lab.shard;

import static dev.replan.lab.batch.Study.SMALL;
import static dev.replan.lab.batch.Study.csv;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.InputException;
import dev.replan.lab.batch.Study;
import dev.replan.lab.paper.Paper;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.Numbering;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MergeTest {
  private static final Merge STRICT = new Merge(false, false);
  private static final Study MEASURED =
      SMALL.with("goap]", "{planner: goap, deliberation: measured}]");

  @TempDir Path scratch;

  @Test
  void shardsInAnyOrderAndWithDuplicatesEqualACleanRun() throws Exception {
    Study study = SMALL.with("20s", "auto");
    List<Path> folders = shards(study, 3, 1, 2, 3);
    folders.addAll(shards(study, 2, 1));
    String clean = study.clean(scratch);

    for (int seed = 0; seed < 4; seed++) {
      Collections.shuffle(folders, new Random(seed));
      Path out = target();
      Merge.Merged merged = STRICT.into(out, folders);
      assertThat(merged.added()).isEqualTo(48);
      assertThat(merged.gaps()).isEmpty();
      assertThat(csv(out)).isEqualTo(clean);
      assertThat(study.run(out)).isZero();
    }
  }

  @Test
  void aMissingShardIsNamedAndCanFollow() throws Exception {
    Path out = target();
    assertThat(STRICT.into(out, shards(SMALL, 3, 3, 1)).gaps().orElseThrow())
        .contains("of 48 episodes are missing", "shard 2/3");
    assertThat(STRICT.into(out, shards(SMALL, 3, 2)).gaps()).isEmpty();
    assertThat(csv(out)).isEqualTo(SMALL.clean(scratch));
  }

  @Test
  void resultsThatDisagreeAreNamedAndNothingIsMerged() throws Exception {
    List<Path> twins = List.of(shards(MEASURED, 1, 1).get(0), shards(MEASURED, 1, 1).get(0));
    Path out = target();

    assertThatThrownBy(() -> STRICT.into(out, twins))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(
            "conflict", "agent 'goap'", twins.get(0) + ": ", twins.get(1) + ": ");
    assertThat(out).isEmptyDirectory();
    new Merge(true, false).into(out, twins);
    assertThat(csv(out)).isEqualTo(csv(twins.get(0)));
  }

  @Test
  void shardsOfAnotherExperimentAreRefused() throws Exception {
    List<Path> folders = shards(SMALL, 2, 1);
    folders.addAll(shards(SMALL.with("20s", "25s"), 2, 2));
    assertThatThrownBy(() -> STRICT.into(target(), folders))
        .hasMessageContainingAll("timeout", "20s", "25s");
  }

  @Test
  void shardsAgreeOnAnAutoTimeoutAlthoughThinkingIsMeasured() throws Exception {
    Study slow = MEASURED.with("measured", "{scale: 10000}").with("20s", "auto");
    assertThat(STRICT.into(target(), shards(slow, 2, 1, 2)).gaps()).isEmpty();
  }

  @Test
  void aResultReplacesAnErrorInEitherOrder() throws Exception {
    Study sound = SMALL.withAgent("mine", episode -> {});
    Path errors = shards(SMALL.withAgent("mine", episode -> episode.perform(null)), 1, 1).get(0);
    Path results = shards(sound, 1, 1).get(0);
    assertThat(csv(errors)).contains(",error,");

    for (List<Path> order : List.of(List.of(errors, results), List.of(results, errors))) {
      Path out = target();
      STRICT.into(out, order);
      assertThat(csv(out)).isEqualTo(csv(results));
    }
  }

  @Test
  void runsOfDifferentAgentsAreJoined() throws Exception {
    List<Path> folders = shards(SMALL.with("random, greedy, ", ""), 1, 1);
    folders.addAll(shards(SMALL.with(", goap", ""), 1, 1));
    Path out = target();

    STRICT.into(out, folders);
    assertThat(csv(out)).isEqualTo(SMALL.clean(scratch));
  }

  @Test
  void anEpisodeStaysInItsShardWhenTheExperimentGrows() throws Exception {
    List<Path> folders = shards(SMALL, 3, 1, 2, 3);
    Study grown = SMALL.with("[0.5, 2]", "[1, 0.5, 2]");
    long ran = 0;
    for (int index = 1; index <= 3; index++) {
      ran += grown.run(folders.get(index - 1), new Shard(index, 3));
    }
    assertThat(ran).isEqualTo(24);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 5, 8})
  void everyShardGetsItsShareOfEveryLevel(int count) {
    Numbering paper = new Numbering(Manifest.of(Paper.experiment(SMALL.catalog()), Set.of()));
    Map<Object, int[]> tallies = new HashMap<>();
    for (int index = 0; index < count; index++) {
      for (int number : new Shard(index + 1, count).share(paper).stream().toArray()) {
        EpisodeKey key = paper.key(number);
        for (Object level : List.of("all", key.agent(), key.map(), key.condition(), key.repeat())) {
          tallies.computeIfAbsent(level, any -> new int[count])[index]++;
        }
      }
    }
    assertThat(IntStream.of(tallies.get("all")).sum()).isEqualTo(20_925);
    for (int[] tally : tallies.values()) {
      double fair = IntStream.of(tally).average().orElseThrow();
      IntStream.of(tally)
          .forEach(
              share -> assertThat((double) share).isCloseTo(fair, within(4 * Math.sqrt(fair))));
    }
  }

  private List<Path> shards(Study study, int count, int... indices) throws Exception {
    List<Path> folders = new ArrayList<>();
    for (int index : indices) {
      folders.add(target());
      study.run(folders.get(folders.size() - 1), new Shard(index, count));
    }
    return folders;
  }

  private Path target() throws IOException {
    return Files.createTempDirectory(scratch, "run");
  }
}
