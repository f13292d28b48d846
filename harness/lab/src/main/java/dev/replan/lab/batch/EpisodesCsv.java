package dev.replan.lab.batch;

import dev.replan.config.DraftFile;
import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.config.TextFiles;
import dev.replan.lab.experiment.WorldColumns;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.RunFiles;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import dev.replan.lab.text.SpreadsheetText;
import dev.replan.worlds.Measure;
import dev.replan.worlds.episode.EpisodeResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.apache.commons.csv.CSVFormat;

/** Writes {@code episodes.csv}. It holds no wall-clock value. */
public final class EpisodesCsv {
  public static final String FILE_NAME = RunStore.CSV_NAME;

  private final Map<String, String> names = new HashMap<>();
  private final Map<Double, String> levels = new HashMap<>();
  private final Map<String, Double> timeouts = new HashMap<>();

  private final Map<List<String>, String> rules = new HashMap<>();
  private final Manifest manifest;
  private final SweptCells swept;

  private EpisodesCsv(Manifest manifest) {
    this.manifest = manifest;
    swept = new SweptCells(manifest);
    for (Manifest.ClassEntry entry : manifest.classes()) {
      timeouts.put(entry.name(), entry.timeout());
      entry.maps().forEach(map -> rules.put(List.of(entry.name(), map.name()), map.rules()));
    }
  }

  /**
   * Writes the file of a store's own folder, whole or not at all, and shows each episode to a
   * visitor.
   */
  static void publish(RunStore store, ObjLongConsumer<StoredEpisode> visitor) throws IOException {
    try (DraftFile draft = DraftFile.ofOnlyWriter(store.folder().resolve(FILE_NAME))) {
      write(store, open(draft.path()), visitor);
      RunFiles.publishRows(draft, store);
    }
  }

  /** Writes a store's episodes, and shows each to a visitor. It closes the writer. */
  public static void write(RunStore store, Writer out, ObjLongConsumer<StoredEpisode> visitor)
      throws IOException {
    EpisodesCsv csv = new EpisodesCsv(store.manifest());
    Path named = store.folder().resolve(FILE_NAME);
    try (out) {
      out.write(csv.header());
      store.forEach(
          (episode, number) -> {
            append(out, csv.line(number, episode), named);
            visitor.accept(episode, number);
          });
    } catch (IOException e) {
      throw unwritable(named, e);
    }
  }

  private static Writer open(Path draft) throws IOException {
    try {
      return Files.newBufferedWriter(draft);
    } catch (IOException e) {
      throw unwritable(draft.resolveSibling(FILE_NAME), e);
    }
  }

  private String header() {
    List<String> columns = new ArrayList<>(WorldColumns.LEADING);
    manifest.factors().forEach(factor -> columns.add(factor.name()));
    columns.addAll(WorldColumns.MIDDLE);
    manifest.measures().forEach(measure -> columns.add(measure.name()));
    return String.join(",", columns) + swept.header() + "\n";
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
    List<String> cells = new ArrayList<>();
    Collections.addAll(
        cells, Long.toString(number), name(key.agent()), name(key.className()), name(key.map()));
    manifest.factors().forEach(factor -> cells.add(level(key.condition().level(factor))));
    Collections.addAll(
        cells,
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
        Long.toString(result.droppedPlans()),
        Objects.requireNonNull(rules.get(List.of(key.className(), key.map()))));
    for (Measure measure : manifest.measures()) {
      Double value = result.measures().get(measure.name());
      cells.add(value == null ? "" : Quantities.plain(value));
    }
    return String.join(",", cells) + swept.of(key) + "\n";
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
