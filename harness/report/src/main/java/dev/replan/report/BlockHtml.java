package dev.replan.report;

import static j2html.TagCreator.b;
import static j2html.TagCreator.button;
import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.small;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import dev.replan.report.figure.Figure;
import dev.replan.report.figure.SvgFigure;
import dev.replan.report.page.Pages;
import dev.replan.report.section.Block;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import dev.replan.report.table.TableFormat;
import j2html.tags.DomContent;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Shows each kind of block on the page.
 *
 * @param files those that can be downloaded, by their paths. A table that has none is offered as
 *     CSV, and a figure always as SVG
 */
record BlockHtml(Map<String, byte[]> files) {
  private static final int MOST_ROWS = 200;

  DomContent of(List<Block> blocks) {
    return each(blocks, this::block);
  }

  private DomContent block(Block block) {
    if (block instanceof Block.Text paragraph) {
      return p(paragraph.text());
    }
    if (block instanceof Block.Items list) {
      return ul(each(list.items(), item -> li(item)));
    }
    if (block instanceof Block.Note note) {
      return p(note.text()).withClass("note");
    }
    if (block instanceof Block.Command command) {
      return div(p(command.reason()), code(command.line())).withClass("command");
    }
    if (block instanceof Block.FolderField folder) {
      return runFolder(folder);
    }
    if (block instanceof Block.Passage passage) {
      String stem = "text/" + passage.name();
      return each(
          p(passage.text()),
          downloads(download("Text", stem + ".txt"), download("LaTeX", stem + ".tex")));
    }
    return block instanceof Block.Tabular tabular
        ? tabular(tabular.table())
        : drawn(((Block.Drawn) block).figure());
  }

  private DomContent tabular(Table table) {
    List<Integer> columns = IntStream.range(0, table.headings().size()).boxed().toList();
    List<Boolean> words = columns.stream().map(table::isText).toList();
    DomContent head =
        tr(each(columns, c -> th(table.headings().get(c)).withCondClass(words.get(c), "words")));
    List<List<Cell>> rows = table.rows().stream().limit(MOST_ROWS).toList();
    DomContent body =
        each(
            rows,
            row ->
                tr(each(columns, c -> td(cell(row.get(c))).withCondClass(words.get(c), "words"))));
    String cut =
        rows.size() < table.rows().size() ? " These are the first rows; the files have all." : "";
    return figure(
            figcaption(table.caption() + cut),
            div(table(thead(head), tbody(body))).withClass("scroll"),
            downloads(table))
        .withData("table", table.name());
  }

  private static DomContent cell(Cell cell) {
    if (cell instanceof Cell.Share share) {
      return each(cell(share.rate()), div(small(share.counts())));
    }
    if (cell instanceof Cell.Interval interval) {
      String deviation = interval.deviation().isEmpty() ? " " : " (" + interval.deviation() + ") ";
      return each(
          cell.best() ? b(interval.value()) : text(interval.value()),
          text(deviation),
          small("[" + interval.low() + ", " + interval.high() + "]"));
    }
    return cell.best() ? b(cell.text()) : text(cell.text());
  }

  private DomContent drawn(Figure figure) {
    SvgFigure svg = SvgFigure.of(figure);
    return figure(
            figcaption(figure.caption()),
            div(rawHtml(svg.panels()))
                .withClass("panels scroll")
                .withStyle("--width:" + svg.panelWidth() + "px"),
            div(rawHtml(svg.legend())).withClass("keys"),
            downloads(
                button("SVG").withData("file", figure.name() + ".svg"),
                download("PDF", "figures/" + figure.name() + ".pdf")))
        .withData("figure", figure.name())
        .withData("width", Integer.toString(svg.width()))
        .withData("height", Integer.toString(svg.height()));
  }

  private static DomContent runFolder(Block.FolderField folder) {
    return p(
        label(
            text("The run's folder, with its runs.sqlite: "),
            input()
                .withId("run-folder")
                .withPlaceholder("Enter it, or run the commands there")
                .attr("autocomplete", "off")
                .condAttr(folder.here(), "data-here", "")));
  }

  private DomContent downloads(Table table) {
    String stem = "tables/" + table.name();
    return files.containsKey(stem + ".csv")
        ? downloads(
            download("CSV", stem + ".csv"),
            download("LaTeX", stem + ".tex"),
            download("Markdown", stem + ".md"))
        : downloads(offer("CSV", table.name() + ".csv", TableFormat.CSV.render(table)));
  }

  private static DomContent downloads(DomContent... buttons) {
    return div(buttons).withClass("downloads");
  }

  private DomContent download(String label, String path) {
    byte[] content = files.get(path);
    if (content == null) {
      return text("");
    }
    return offer(
        label,
        path.substring(path.indexOf('/') + 1),
        path.endsWith(".pdf")
            ? Base64.getEncoder().encodeToString(content)
            : new String(content, StandardCharsets.UTF_8));
  }

  /** Lays out what {@code downloads.js} looks for. */
  private static DomContent offer(String label, String name, String content) {
    return each(button(label).withData("file", name), Pages.data(content));
  }
}
