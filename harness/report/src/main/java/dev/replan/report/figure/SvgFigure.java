package dev.replan.report.figure;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Draws a figure as an SVG file with JFreeChart and Batik. It needs no display and no browser. */
public final class SvgFigure {
  /** Why {@link #render} may return nothing. */
  public static final String NO_FONTS =
      "The SVG figures are left out, because Java finds no fonts on this machine. Install"
          + " fontconfig and a font such as DejaVu Sans.";

  private static final int WIDEST = 1000;

  static {
    System.getProperties().putIfAbsent("java.awt.headless", "true");
  }

  private SvgFigure() {}

  /** Returns the file's text, or nothing on a machine where Java cannot measure text. */
  public static Optional<String> render(Figure figure) {
    return hasFonts() ? Optional.of(draw(figure)) : Optional.empty();
  }

  /** Also loads the fonts, which is slow enough to be worth doing while other work goes on. */
  public static boolean hasFonts() {
    try {
      return PrintStyle.TEXT.canDisplay('a');
    } catch (LinkageError | InternalError bareMachine) {
      return false;
    }
  }

  // Batik keeps shared number formats.
  private static synchronized String draw(Figure figure) {
    PanelSize size = PanelSize.of(figure);
    int count = figure.panels().size();
    int rows = ceilDivide(count, Math.max(1, WIDEST / size.width()));
    int columns = ceilDivide(count, rows);
    int panelWidth = Math.max(size.width(), count == 1 ? 480 : 0);
    int width = columns * panelWidth;

    SVGGraphics2D canvas = canvas();
    for (int i = 0; i < count; i++) {
      int left = (i % columns) * panelWidth;
      int top = (i / columns) * size.height();
      chart(figure.panels().get(i))
          .draw(canvas, new Rectangle2D.Double(left, top, panelWidth, size.height()));
    }
    int bottom = rows * size.height();
    return text(
        canvas, figure, new Dimension(width, bottom + legend(canvas, figure, width, bottom)));
  }

  private static JFreeChart chart(Panel panel) {
    var chart = new JFreeChart(panel.title(), PrintStyle.TITLE, Plots.of(panel), false);
    chart.setBackgroundPaint(null);
    chart.setPadding(new RectangleInsets(4, 0, 0, 0));
    chart
        .getRenderingHints()
        .put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    return chart;
  }

  /** Draws the legend, centred below the panels, and returns its height. */
  private static int legend(Graphics2D canvas, Figure figure, int width, int top) {
    if (figure.legend().isEmpty()) {
      return 0;
    }
    var items = new LegendItemCollection();
    figure.legend().forEach(key -> items.add(item(key)));
    var legend = new LegendTitle(() -> items);
    legend.setItemFont(PrintStyle.TEXT);
    legend.setItemLabelPadding(new RectangleInsets(2, 3, 2, 14));
    var room = new RectangleConstraint(new Range(0, width), new Range(0, WIDEST));
    var needed = legend.arrange(canvas, room);
    legend.draw(
        canvas,
        new Rectangle2D.Double((width - needed.width) / 2, top, needed.width, needed.height));
    return (int) Math.ceil(needed.height) + 6;
  }

  private static LegendItem item(Figure.Key key) {
    Color colour = Color.decode(key.colour());
    return key.mark() == Figure.Mark.BOX
        ? new LegendItem(
            key.label(), null, null, null, new Rectangle2D.Double(-6, -6, 12, 12), colour)
        : new LegendItem(
            key.label(),
            null,
            null,
            null,
            new Line2D.Double(-12, 0, 12, 0),
            PrintStyle.stroke(key.mark()),
            colour);
  }

  private static SVGGraphics2D canvas() {
    try {
      Document document =
          DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument();
      SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
      context.setComment(null);
      context.setPrecision(2);
      return new SVGGraphics2D(context, false);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String text(SVGGraphics2D canvas, Figure figure, Dimension size) {
    canvas.setSVGCanvasSize(size);
    Element root = canvas.getRoot();
    root.setAttribute("viewBox", "0 0 " + size.width + " " + size.height);
    root.setAttribute("style", "background: white");
    Element description = root.getOwnerDocument().createElement("desc");
    description.setTextContent(figure.caption());
    root.insertBefore(description, root.getFirstChild());
    root.setAttribute("font-family", "Arial, 'Liberation Sans', Helvetica, sans-serif");
    NodeList elements = root.getElementsByTagName("*");
    for (int i = 0, count = elements.getLength(); i < count; i++) {
      ((Element) elements.item(i)).removeAttribute("font-family");
    }
    var out = new StringWriter();
    try {
      canvas.stream(root, out, false, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // The prologue names a DTD on the web, which some tools would go and fetch.
    return out.toString().substring(out.toString().indexOf("<svg"));
  }

  private static int ceilDivide(int count, int each) {
    return (count + each - 1) / each;
  }
}
