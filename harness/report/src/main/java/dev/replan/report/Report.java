package dev.replan.report;

import dev.replan.config.InputException;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.section.Block;
import dev.replan.report.section.Section;
import dev.replan.report.table.Table;
import dev.replan.report.table.TableFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * A report that has been written: {@code report.html}, {@code tables/}, {@code figures/}, {@code
 * text/} and {@code statistics/}.
 *
 * @param answer the opening sentences
 * @param warnings the notes that bear on every figure
 * @param notes all notes, the warnings first
 */
public record Report(Path page, List<String> answer, List<String> warnings, List<String> notes) {
  private static final String PAGE = ReportFolder.PAGE;
  // Every pair is tested, so the work grows with the square.
  private static final int MOST_AGENTS = 100;

  /** Analyses at least one episode and writes the results into a folder. */
  public static Report write(Dataset episodes, RunFacts facts, Path folder) throws IOException {
    int agents = episodes.agents().size();
    if (agents > MOST_AGENTS) {
      throw new InputException(
          "a report compares up to " + MOST_AGENTS + " agents, but the episodes name " + agents);
    }
    var contents = new Contents(episodes, facts);
    List<Table> tables = contents.statistics();
    var statistics = CompletableFuture.supplyAsync(() -> statisticsFiles(tables));
    PageOutline layout = contents.layout();
    Map<String, byte[]> files = BlockFiles.of(layout.blocks());
    put(files, PAGE, new ReportPage(facts.name(), files).render(contents.filters(), layout));
    files.putAll(statistics.join());
    List<String> notes = contents.notes();
    if (!notes.isEmpty()) {
      put(files, "statistics/notes.txt", String.join("\n", notes) + "\n");
    }
    ReportFolder.save(folder, files);
    return new Report(folder.resolve(PAGE), sentences(layout), contents.warnings(), notes);
  }

  /**
   * Writes a report that is not about episodes, and returns its page.
   *
   * @param more further files' texts, by their paths within the folder
   */
  public static Path writeSections(
      String name, String scope, List<Section> sections, Map<String, String> more, Path folder)
      throws IOException {
    List<Block> blocks = sections.stream().flatMap(section -> section.blocks().stream()).toList();
    Map<String, byte[]> files = BlockFiles.of(blocks);
    put(files, PAGE, new ReportPage(name, files).render(scope, sections));
    more.forEach((path, text) -> put(files, path, text));
    ReportFolder.save(folder, files);
    return folder.resolve(PAGE);
  }

  private static Map<String, byte[]> statisticsFiles(List<Table> tables) {
    Map<String, byte[]> files = new HashMap<>();
    for (Table table : tables) {
      put(files, "statistics/" + TableFormat.CSV.fileName(table), TableFormat.CSV.render(table));
    }
    return files;
  }

  private static void put(Map<String, byte[]> files, String path, String text) {
    files.put(path, text.getBytes(StandardCharsets.UTF_8));
  }

  private static List<String> sentences(PageOutline layout) {
    List<String> lines = new ArrayList<>();
    for (Block block : layout.answer().blocks()) {
      if (block instanceof Block.Text paragraph) {
        lines.add(paragraph.text());
      } else if (block instanceof Block.Items list) {
        list.items().forEach(item -> lines.add("- " + item));
      }
    }
    return lines;
  }
}
