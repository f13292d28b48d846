package dev.replan.report;

import dev.replan.config.InputException;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.SvgFigure;
import dev.replan.report.section.Block;
import dev.replan.report.section.Section;
import dev.replan.report.table.Table;
import dev.replan.report.table.TableFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/**
 * A report that has been written: {@code report.html}, {@code tables/}, {@code figures/} and {@code
 * statistics/}.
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
    CompletableFuture<Boolean> hasFonts = CompletableFuture.supplyAsync(SvgFigure::hasFonts);
    var contents = new Contents(episodes, facts);
    PageOutline layout = contents.layout();
    CompletableFuture<Map<String, String>> figures =
        hasFonts.thenApplyAsync(any -> figures(layout.blocks()));

    Map<String, String> files = new TreeMap<>(tables(layout.blocks()));
    files.put(PAGE, ReportPage.render(facts.name(), episodes, contents.filters(), layout));
    for (Table table : contents.statistics()) {
      files.put("statistics/" + TableFormat.CSV.fileName(table), TableFormat.CSV.render(table));
    }
    List<String> warnings = new ArrayList<>(contents.warnings());
    List<String> notes = new ArrayList<>(contents.notes());
    if (!hasFonts.join()) {
      warnings.add(0, SvgFigure.NO_FONTS);
      notes.add(0, SvgFigure.NO_FONTS);
    }
    if (!notes.isEmpty()) {
      files.put("statistics/notes.txt", String.join("\n", notes) + "\n");
    }
    files.putAll(figures.join());
    ReportFolder.save(folder, files);
    return new Report(folder.resolve(PAGE), sentences(layout), warnings, notes);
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
    Map<String, String> files = new TreeMap<>(more);
    files.putAll(tables(blocks));
    files.putAll(figures(blocks));
    files.put(PAGE, ReportPage.render(name, scope, sections));
    ReportFolder.save(folder, files);
    return folder.resolve(PAGE);
  }

  private static Map<String, String> tables(List<Block> blocks) {
    Map<String, String> files = new TreeMap<>();
    for (Block block : blocks) {
      if (block instanceof Block.Tabular tabular) {
        for (TableFormat format : TableFormat.values()) {
          files.put("tables/" + format.fileName(tabular.table()), format.render(tabular.table()));
        }
      }
    }
    return files;
  }

  private static Map<String, String> figures(List<Block> blocks) {
    Map<String, String> files = new TreeMap<>();
    for (Block block : blocks) {
      if (block instanceof Block.Drawn drawn) {
        Figure figure = drawn.figure();
        SvgFigure.render(figure)
            .ifPresent(svg -> files.put("figures/" + figure.name() + ".svg", svg));
      }
    }
    return files;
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
