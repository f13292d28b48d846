package dev.replan.lab.shard;

import dev.replan.lab.store.RunStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A run's folder, with the folders of its shards below it. */
public record RunFolder(Path path) {
  private static final String SUBMITTED = "submitted-shards";

  /** Returns {@code runs/<name>}. The name is the user's text, which must not lead elsewhere. */
  public static RunFolder named(String name) {
    String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
    String safe = composed.replaceAll("^\\.|[^\\p{L}\\p{N}._-]", "-");
    try {
      return new RunFolder(Path.of("runs", safe));
    } catch (InvalidPathException outsideTheLocale) {
      return new RunFolder(Path.of("runs", safe.replaceAll("\\P{ASCII}", "-")));
    }
  }

  /** Returns the number of shards with which a run was last submitted, if it was. */
  public static Optional<Integer> submitted(RunStore store) {
    return store.note(SUBMITTED).map(Integer::valueOf);
  }

  public static void noteSubmitted(RunStore store, int count) {
    store.putNote(SUBMITTED, Integer.toString(count));
  }

  public Path of(Shard shard) {
    return shardsFolder().resolve(shardName(Integer.toString(shard.index()), shard.count()));
  }

  public Path shardsFolder() {
    return path.resolve("shards");
  }

  /** Takes the index as text, so that a script can leave it open. */
  public static String shardName(String index, int count) {
    return index + "-of-" + count;
  }

  /** Returns the number of shards with which this run was last submitted, if it was. */
  public Optional<Integer> submitted() {
    if (!RunStore.existsIn(path)) {
      return Optional.empty();
    }
    try (RunStore store = RunStore.open(path)) {
      return submitted(store);
    }
  }

  /**
   * Returns the shards' folders that have a store. Those of an earlier submission with another
   * count are left out, as they were merged before the next.
   */
  public List<Path> shards() throws IOException {
    if (!Files.isDirectory(shardsFolder())) {
      return List.of();
    }
    String ending = submitted().map(count -> shardName("", count)).orElse("");
    try (Stream<Path> folders = Files.list(shardsFolder())) {
      return folders
          .filter(folder -> folder.toString().endsWith(ending) && RunStore.existsIn(folder))
          .sorted()
          .toList();
    }
  }
}
