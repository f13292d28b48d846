package dev.replan.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.replan.report.figure.PdfFigure;
import dev.replan.report.figure.SvgFigure;
import dev.replan.report.section.Block;
import dev.replan.report.table.LatexText;
import dev.replan.report.table.TableFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes the files of a report's tables, figures and passages. */
final class BlockFiles {
  private BlockFiles() {}

  /** Returns each file's content by its path within the folder. */
  static Map<String, byte[]> of(List<Block> blocks) {
    Map<String, byte[]> files = new TreeMap<>();
    for (Block block : blocks) {
      if (block instanceof Block.Tabular tabular) {
        for (TableFormat format : TableFormat.values()) {
          String text = format.render(tabular.table());
          files.put("tables/" + format.fileName(tabular.table()), text.getBytes(UTF_8));
        }
      } else if (block instanceof Block.Drawn drawn) {
        String stem = "figures/" + drawn.figure().name();
        files.put(stem + ".svg", SvgFigure.of(drawn.figure()).file().getBytes(UTF_8));
        files.put(stem + ".pdf", PdfFigure.render(drawn.figure()));
      } else if (block instanceof Block.Passage passage) {
        String stem = "text/" + passage.name();
        files.put(stem + ".txt", (passage.text() + "\n").getBytes(UTF_8));
        files.put(stem + ".tex", (LatexText.paragraph(passage.text()) + "\n").getBytes(UTF_8));
      }
    }
    return files;
  }
}
