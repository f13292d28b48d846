package dev.replan.lab.batch;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.config.TextFiles;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import dev.replan.lab.text.SpreadsheetText;
import dev.replan.worlds.episode.EpisodeResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.apache.commons.csv.CSVFormat;

/** Writes {@code episodes.csv}. It holds no wall-clock value. */
public final class EpisodesCsv {
  public static final String FILE_NAME = RunStore.CSV_NAME;

  private static final String HEADER =
      "episode,agent,class,map,delay,impact,friendliness,seed,outcome,success,time,deliberation,"
          + "planner_calls,actions,timeout,elapsed,repeat,unsolvable_calls,gave_up_calls,"
          + "failed_calls,dropped_plans\n";

  private final Map<String, String> names = new HashMap<>();
  private final Map<Double, String> levels = new HashMap<>();
  private final Map<String, Double> timeouts = new HashMap<>();

  private EpisodesCsv(Manifest manifest) {
    manifest.classes().forEach(entry -> timeouts.put(entry.name(), entry.timeout()));
  }

  /**
   * Writes a store's episodes and shows each to a visitor. The file appears whole or not at all.
   */
  public static void write(RunStore store, Path file, ObjLongConsumer<StoredEpisode> visitor)
      throws IOException {
    Path partial = Path.of(file + ".partial");
    EpisodesCsv csv = new EpisodesCsv(store.manifest());
    try {
      try (Writer out = Files.newBufferedWriter(partial)) {
        out.write(HEADER);
        store.forEach(
            (episode, number) -> {
              append(out, csv.line(number, episode), file);
              visitor.accept(episode, number);
            });
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw unwritable(file, e);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static void append(Writer out, String line, Path file) {
    try {
      out.write(line);
    } catch (IOException e) {
      throw new UncheckedIOException(unwritable(file, e));
    }
  }

  private static IOException unwritable(Path file, IOException e) {
    String advice =
        ". The episodes are safe in the store; the same command writes this file again.";
    return new IOException(file + ": " + TextFiles.reason(e) + advice, e);
  }

  private String line(long number, StoredEpisode episode) {
    EpisodeKey key = episode.key();
    EpisodeResult result = episode.result();
    String elapsed = seconds(result.elapsed());
    return String.join(
            ",",
            Long.toString(number),
            name(key.agent()),
            name(key.className()),
            name(key.map()),
            level(key.condition().delay()),
            level(key.condition().impact()),
            level(key.condition().friendliness()),
            Long.toString(episode.seed()),
            Names.of(result.outcome()),
            Boolean.toString(result.success()),
            result.success() ? elapsed : "",
            seconds(result.deliberation()),
            Long.toString(result.calls().total()),
            Long.toString(result.actions()),
            level(Objects.requireNonNull(timeouts.get(key.className()))),
            elapsed,
            Integer.toString(key.repeat()),
            Long.toString(result.calls().unsolvable()),
            Long.toString(result.calls().gaveUp()),
            Long.toString(result.calls().failed()),
            Long.toString(result.droppedPlans()))
        + "\n";
  }

  /** Quotes each name once, not once in each of a million rows. */
  private String name(String text) {
    return names.computeIfAbsent(
        text, any -> CSVFormat.RFC4180.format(SpreadsheetText.guard(text)));
  }

  private String level(double value) {
    return levels.computeIfAbsent(value, Quantities::plain);
  }

  /** Rounds to the microsecond. */
  private static String seconds(double value) {
    return BigDecimal.valueOf(Math.round(value * 1e6), 6).stripTrailingZeros().toPlainString();
  }
}
