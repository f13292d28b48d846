package dev.replan.lab.internal.batch;

import dev.replan.config.internal.Names;
import dev.replan.config.internal.Quantities;
import dev.replan.lab.internal.experiment.EpisodeSpec;
import dev.replan.lab.internal.table.SpreadsheetText;
import dev.replan.worlds.internal.episode.Result;
import dev.replan.worlds.internal.episode.Setup;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes {@code episodes.csv}. It holds no wall-clock value. */
public final class EpisodesCsv {
  public static final String FILE_NAME = "episodes.csv";

  private static final String HEADER =
      "episode,agent,class,map,delay,impact,friendliness,seed,outcome,success,time,deliberation,"
          + "planner_calls,actions,timeout,elapsed,repeat,unsolvable_calls,gave_up_calls,"
          + "failed_calls,dropped_plans";
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setRecordSeparator('\n').setHeader(HEADER.split(",", -1)).get();

  private EpisodesCsv() {}

  /** Writes rows that are in episode order. The file appears whole or not at all. */
  public static void write(Path folder, Iterable<Row> rows) throws IOException {
    Path partial = folder.resolve(FILE_NAME + ".partial");
    try (CSVPrinter csv = new CSVPrinter(Files.newBufferedWriter(partial), FORMAT)) {
      for (Row row : rows) {
        print(csv, row.episode(), row.result());
      }
    }
    Files.move(partial, folder.resolve(FILE_NAME), StandardCopyOption.ATOMIC_MOVE);
  }

  private static void print(CSVPrinter csv, EpisodeSpec episode, Result result) throws IOException {
    Setup setup = episode.setup();
    csv.printRecord(
        episode.number(),
        SpreadsheetText.guard(episode.agent()),
        SpreadsheetText.guard(episode.className()),
        SpreadsheetText.guard(setup.world().name()),
        Quantities.plain(setup.interference().delay()),
        Quantities.plain(setup.interference().impact()),
        Quantities.plain(setup.interference().friendliness()),
        setup.seed(),
        Names.of(result.outcome()),
        result.success(),
        result.success() ? seconds(result.elapsed()) : "",
        seconds(result.deliberation()),
        result.calls().total(),
        result.actions(),
        Quantities.plain(setup.timeout()),
        seconds(result.elapsed()),
        episode.repeat(),
        result.calls().unsolvable(),
        result.calls().gaveUp(),
        result.calls().failed(),
        result.droppedPlans());
  }

  /** Rounds to the microsecond. */
  private static String seconds(double value) {
    return BigDecimal.valueOf(Math.round(value * 1e6), 6).stripTrailingZeros().toPlainString();
  }
}
