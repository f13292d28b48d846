package dev.replan.lab.batch;

import static dev.replan.lab.batch.Study.SMALL;
import static dev.replan.lab.batch.Study.csv;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.lab.catalog.Plugins;
import dev.replan.lab.shard.Merge;
import dev.replan.lab.shard.RunFolder;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.store.Provenance;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangedCodeTest {
  private static final String OTHER_BUILD = "UPDATE code SET replan = 'elsewhere'";

  @TempDir static Path plugins;
  private static Path first;
  private static Path second;
  private static Path bystander;

  @TempDir Path scratch;
  private Path folder;

  @BeforeAll
  static void compile() throws IOException {
    first = agent("first", "Mine", 1);
    second = agent("second", "Mine", 2);
    bystander = agent("third", "Other", 1);
  }

  @BeforeEach
  void nameTheFolder() {
    folder = scratch.resolve("run");
  }

  @Test
  void anotherPluginIsRefusedUntilJustItsAgentRunsAgain() throws Exception {
    study(first).run(folder);
    Study changed = study(second);

    assertThatThrownBy(() -> changed.run(folder))
        .hasMessageContainingAll(
            "the agent's plugin ran the stored episodes of 'Mine'\n", "--rerun-changed");
    assertThat(Study.run(changed.request(folder, false, false, true))).isEqualTo(16);
    assertThat(csv(folder)).isEqualTo(changed.clean(scratch));
    assertThat(changed.run(folder)).isZero();
    List<StoredEpisode> kept = new ArrayList<>();
    try (RunStore store = RunStore.open(folder)) {
      store.scanSuperseded(kept::add);
      assertThat(Provenance.mixedCode(store)).isEmpty();
    }
    assertThat(kept).hasSize(16).allMatch(row -> row.key().agent().equals("Mine"));
  }

  @Test
  void aJarOfTheSameClassesIsNoChangeButAResourceIs() throws Exception {
    study(first).run(folder);
    Path extras = Files.createDirectory(scratch.resolve("extras"));
    Files.writeString(extras.resolve("README.md"), "An agent.");
    assertThat(study(jar("a.jar", extras)).with("repeats: 2", "repeats: 3").run(folder))
        .isEqualTo(24);

    Files.writeString(extras.resolve("weights.txt"), "1");
    assertThatThrownBy(() -> study(jar("b.jar", extras)).run(folder))
        .hasMessageContaining("'Mine'");
  }

  @Test
  void anotherBuildOfReplanGetsNoEpisodesAdded() throws Exception {
    SMALL.run(folder);
    Study.sql(folder, OTHER_BUILD);
    Study grown = SMALL.with("goap]", "goap, inactive]");

    assertThat(SMALL.run(folder)).isZero();
    assertThatThrownBy(() -> grown.run(folder))
        .hasMessageContaining(
            "another build of Replan ran the stored episodes of 'goap', 'greedy', 'random'");
    assertThat(Study.run(grown.request(folder, false, false, true))).isEqualTo(64);
  }

  @Test
  void shardsOfTwoBuildsAreNotMergedAndSupersededRowsDoNotReturn() throws Exception {
    RunFolder run = new RunFolder(folder);
    study(first).run(run.of(new Shard(1, 2)), new Shard(1, 2));
    study(second).run(run.of(new Shard(2, 2)), new Shard(2, 2));
    Merge merge = new Merge(false, false);

    assertThatThrownBy(() -> merge.into(folder, List.of(folder)))
        .hasMessageContaining("agent 'Mine' come from 2 builds of its plugin");
    assertThat(Study.run(study(second).request(folder, false, false, true))).isBetween(1L, 15L);
    assertThat(merge.into(folder, List.of(folder)).added()).isZero();
    assertThat(csv(folder)).isEqualTo(study(second).clean(scratch));
  }

  @Test
  void anAcceptedChangeOfProgramIsOnRecord() throws Exception {
    SMALL.withPlanner(new Borrowed("aa", "")).run(folder);
    Study grown = SMALL.withPlanner(new Borrowed("bb", "")).with("repeats: 2", "repeats: 3");
    Study.run(grown.request(folder, false, true, false));

    try (RunStore store = RunStore.open(folder)) {
      assertThat(Provenance.mixedCode(store))
          .singleElement()
          .asString()
          .contains("'borrowed' come from 2 versions");
    }
    assertThat(Study.run(grown.request(folder, false, false, true))).isEqualTo(16);
  }

  private static Study study(Path mine) {
    Plugins loaded = Plugins.with(List.of(mine, bystander));
    return new Study(SMALL.text(), Catalog.load(loaded, PlannerCatalog.load(loaded)))
        .with("random, greedy, goap", "Mine, Other, greedy");
  }

  private Path jar(String name, Path extras) {
    Path jar = scratch.resolve(name);
    tool(
        "jar",
        "--create",
        "--file",
        jar.toString(),
        "-C",
        first.toString(),
        "Mine.class",
        "-C",
        extras.toString(),
        ".");
    return jar;
  }

  private static Path agent(String build, String name, int wait) throws IOException {
    String source =
        """
        public class %1$s implements dev.replan.worlds.Agent {
          public String name() { return "%1$s"; }
          public void run(dev.replan.worlds.Episode episode) {
            for (int i = 0; i < %2$s; i++) episode.perform(episode.world().task().actions().get(0));
          }
        }
        """
            .formatted(name, wait);
    Path classes = Files.createDirectory(plugins.resolve(build));
    Path file = Files.writeString(classes.resolve(name + ".java"), source);
    tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), file.toString());
    return classes;
  }

  private static void tool(String name, String... words) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}
