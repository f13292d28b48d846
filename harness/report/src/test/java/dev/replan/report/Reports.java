package dev.replan.report;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.DatasetFile;
import dev.replan.report.section.Block;
import dev.replan.report.table.Table;
import dev.replan.report.table.TableFormat;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Makes reports' parts from text, without the disk. */
final class Reports {
  static final Path R_CASES =
      Path.of(System.getProperty("replan.root"), "harness/report/src/test/resources/r");
  static final RunFacts PLAIN = new RunFacts("test", 0, false, List.of(), List.of());

  private Reports() {}

  static Dataset read(String csv) {
    try {
      return DatasetFile.read(new BufferedReader(new StringReader(csv)), "test.csv");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the text of each statistics file by its name. */
  static Map<String, String> statistics(Contents contents) {
    return contents.statistics().stream()
        .collect(Collectors.toMap(Table::name, TableFormat.CSV::render));
  }

  /** Returns each table as Markdown by its name. */
  static Map<String, String> tables(Contents contents) {
    return contents.layout().blocks().stream()
        .filter(Block.Tabular.class::isInstance)
        .map(block -> ((Block.Tabular) block).table())
        .collect(Collectors.toMap(Table::name, TableFormat.MARKDOWN::render));
  }

  static List<Map<String, String>> rows(String csv) throws IOException {
    try (var parser = CSVParser.parse(csv, CSVFormat.DEFAULT.builder().setHeader().get())) {
      return parser.stream().map(CSVRecord::toMap).toList();
    }
  }
}
