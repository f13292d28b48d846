package dev.replan.lab.study;

import dev.replan.lab.batch.EpisodesCsv;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.lab.text.SpreadsheetText;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The episodes of a study's parts as one table, with a family as the class and {@code domain/task}
 * as the map. An episode's number holds only in its part, and is left out.
 */
public final class JoinedEpisodes {
  private static final CSVFormat READ = CSVFormat.RFC4180.builder().setHeader().get();

  private final Set<String> columns = new LinkedHashSet<>();
  private final List<Map<String, String>> rows = new ArrayList<>();

  /** Adds the episodes of a part that has run in this folder. */
  public void add(Study.Part part, Path folder) throws IOException {
    Map<String, String> families = new HashMap<>();
    for (WorldClass worlds : part.experiment().classes()) {
      families.put(SpreadsheetText.guard(worlds.name()), part.familyOf(worlds.name()));
    }
    try (Reader in = Files.newBufferedReader(folder.resolve(EpisodesCsv.FILE_NAME));
        CSVParser parser = READ.parse(in)) {
      columns.addAll(parser.getHeaderNames());
      columns.remove("episode");
      for (CSVRecord episode : parser) {
        Map<String, String> row = episode.toMap();
        String className = episode.get("class");
        row.put("map", className.contains("/") ? className : className + "/" + episode.get("map"));
        row.put("class", families.getOrDefault(className, className));
        rows.add(row);
      }
    }
  }

  public String csv() {
    StringBuilder text = new StringBuilder(CSVFormat.RFC4180.format(columns.toArray()) + "\n");
    for (Map<String, String> row : rows) {
      Object[] cells = columns.stream().map(column -> row.getOrDefault(column, "")).toArray();
      text.append(CSVFormat.RFC4180.format(cells)).append('\n');
    }
    return text.toString();
  }
}
