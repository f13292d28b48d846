package dev.replan.report.figure;

import dev.replan.config.Names;
import dev.replan.report.figure.Graphic.Paintwork;
import dev.replan.report.figure.Graphic.Spot;
import j2html.utils.EscapeUtil;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A figure in SVG. Each panel and each entry of the legend is an {@code svg} element of its own, so
 * a page can let them flow, and the file holds them in their places.
 */
public record SvgFigure(
    String caption, int width, int height, int panelWidth, String panels, String legend) {
  private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n]]");

  public static SvgFigure of(Figure figure) {
    Sheet sheet = Sheet.of(figure, Typeface.SCREEN);
    return new SvgFigure(
        figure.caption(),
        sheet.width(),
        sheet.height(),
        sheet.panels().stream().mapToInt(placed -> placed.drawing().width()).max().orElseThrow(),
        elements(sheet.panels()),
        elements(sheet.keys()));
  }

  /** Returns the text of the figure's file. */
  public String file() {
    return "<svg xmlns=\"http://www.w3.org/2000/svg\" "
        + size(width, height)
        + " style=\"background: white\"><desc>"
        + escape(caption)
        + "</desc>\n"
        + panels
        + legend
        + "</svg>\n";
  }

  private static String elements(List<Sheet.Placed> drawings) {
    var out = new StringBuilder();
    for (Sheet.Placed placed : drawings) {
      Drawing drawing = placed.drawing();
      out.append("<svg x=\"" + placed.x() + "\" y=\"" + placed.y() + "\" ")
          .append(size(drawing.width(), drawing.height()))
          .append(" role=\"group\" aria-label=\"" + escape(drawing.title()) + "\"")
          .append(" font-family=\"Arial,'Liberation Sans',Helvetica,sans-serif\"")
          .append(" font-size=\"" + Drawing.SMALL + "\" fill=\"" + Drawing.INK + "\"")
          .append(" text-anchor=\"middle\" stroke-linejoin=\"round\">");
      drawing.graphics().forEach(graphic -> append(out, graphic));
      out.append("</svg>\n");
    }
    return out.toString();
  }

  private static String size(int width, int height) {
    return "width=\""
        + width
        + "\" height=\""
        + height
        + "\" viewBox=\"0 0 "
        + width
        + " "
        + height
        + "\"";
  }

  private static void append(StringBuilder out, Graphic graphic) {
    if (graphic instanceof Graphic.Polyline line) {
      out.append("<path d=\"");
      for (int i = 0; i < line.spots().size(); i++) {
        Spot spot = line.spots().get(i);
        out.append(i == 0 ? 'M' : ' ')
            .append(number(spot.x()))
            .append(',')
            .append(number(spot.y()));
      }
      out.append(line.paint().fill().isEmpty() ? "\"" : "Z\"");
      finish(out, "path", line.paint(), line.detail());
    } else if (graphic instanceof Graphic.Disc disc) {
      out.append("<circle");
      attribute(out, "cx", number(disc.centre().x()));
      attribute(out, "cy", number(disc.centre().y()));
      attribute(out, "r", number(disc.radius()));
      finish(out, "circle", disc.paint(), disc.detail());
    } else {
      text(out, (Graphic.Lettering) graphic);
    }
  }

  private static void text(StringBuilder out, Graphic.Lettering text) {
    String x = number(text.at().x());
    String y = number(text.at().y());
    out.append("<text");
    attribute(out, "x", x);
    attribute(out, "y", y);
    if (text.size() != Drawing.SMALL) {
      attribute(out, "font-size", Integer.toString(text.size()));
    }
    if (!text.colour().equals(Drawing.INK)) {
      attribute(out, "fill", text.colour());
    }
    if (text.align() != Graphic.Alignment.MIDDLE) {
      attribute(out, "text-anchor", Names.of(text.align()));
    }
    if (text.turned()) {
      attribute(out, "transform", "rotate(-90 " + x + " " + y + ")");
    }
    out.append('>').append(escape(text.text())).append("</text>");
  }

  private static void finish(StringBuilder out, String tag, Paintwork paint, String detail) {
    attribute(out, "fill", paint.fill().isEmpty() ? "none" : paint.fill());
    if (!paint.stroke().isEmpty()) {
      attribute(out, "stroke", paint.stroke());
      attribute(out, "stroke-width", number(paint.width()));
    }
    if (paint.dashed()) {
      attribute(out, "stroke-dasharray", "6 3");
    }
    out.append(detail.isEmpty() ? "/>" : "><title>" + escape(detail) + "</title></" + tag + ">");
  }

  private static void attribute(StringBuilder out, String name, String value) {
    out.append(' ').append(name).append("=\"").append(value).append('"');
  }

  private static String number(double pixels) {
    long tenths = Math.round(Math.abs(pixels) * 10);
    return (pixels < 0 ? "-" : "") + tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
  }

  private static String escape(String text) {
    return EscapeUtil.escape(NOT_XML.matcher(text).replaceAll(" "));
  }
}
