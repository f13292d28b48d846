package dev.replan.report;

import static j2html.TagCreator.b;
import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import dev.replan.config.Names;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.figure.PanelSize;
import dev.replan.report.page.Pages;
import dev.replan.report.section.Block;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import j2html.tags.DomContent;
import java.util.List;
import java.util.stream.IntStream;

/** Shows each kind of block on the page. Charts go in as data, which the page's script draws. */
final class BlockHtml {
  private static final int MOST_ROWS = 200;

  private BlockHtml() {}

  static DomContent of(List<Block> blocks) {
    return each(blocks, BlockHtml::block);
  }

  private static DomContent block(Block block) {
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
    return block instanceof Block.Tabular tabular
        ? tabular(tabular.table())
        : drawn(((Block.Drawn) block).figure());
  }

  private static DomContent tabular(Table table) {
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
            div(table(thead(head), tbody(body))).withClass("scroll"))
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

  private static DomContent drawn(Figure figure) {
    PanelSize size = PanelSize.of(figure);
    return figure(
            figcaption(figure.caption()),
            div(each(figure.panels(), BlockHtml::panel))
                .withClass("panels scroll")
                .withStyle("--width:" + size.width() + "px;--height:" + size.height() + "px"),
            ul(each(figure.legend(), BlockHtml::key)).withClass("legend"))
        .withData("figure", figure.name());
  }

  private static DomContent panel(Panel panel) {
    return div(
        div(panel.title()).withClass("title"),
        div().withClass("chart").withData("kind", panel.getClass().getSimpleName()),
        Pages.data(panel));
  }

  private static DomContent key(Figure.Key key) {
    return li(
        span().withClass(Names.of(key.mark())).withStyle("color:" + key.colour()),
        text(key.label()));
  }
}
