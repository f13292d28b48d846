package dev.replan.report.figure;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.util.List;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.category.StackedBarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.category.DefaultCategoryDataset;
import org.jfree.data.xy.XYDataset;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Turns each kind of panel into a JFreeChart plot. */
final class Plots {
  // As a share of a tile's height.
  private static final double LINE_SPACING = 0.28;

  private Plots() {}

  static Plot of(Panel panel) {
    Plot plot;
    if (panel instanceof Panel.Tiles tiles) {
      plot = tiles(tiles);
    } else if (panel instanceof Panel.Curves curves) {
      plot = curves(curves);
    } else if (panel instanceof Panel.Trends trends) {
      plot = trends(trends);
    } else if (panel instanceof Panel.Dots dots) {
      plot = dots(dots);
    } else {
      plot = bars((Panel.Bars) panel);
    }
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setInsets(new RectangleInsets(6, 4, 4, 16));
    return plot;
  }

  private static Plot tiles(Panel.Tiles panel) {
    XYPlot plot =
        plot(
            new XYSeriesCollection(),
            PrintStyle.axis(panel.x().label(), panel.x().names()),
            PrintStyle.axis(panel.y().label(), panel.y().names()),
            new XYLineAndShapeRenderer());
    plot.setDomainGridlinesVisible(false);
    plot.setRangeGridlinesVisible(false);
    for (Panel.Tile tile : panel.tiles()) {
      double x = tile.column();
      double y = tile.row();
      Color fill = Color.decode(tile.colour());
      plot.addAnnotation(
          new XYBoxAnnotation(
              x - 0.5, y - 0.5, x + 0.5, y + 0.5, new BasicStroke(2), Color.WHITE, fill));
      for (int line = 0; line < tile.lines().size(); line++) {
        double rise = ((tile.lines().size() - 1) / 2.0 - line) * LINE_SPACING;
        var text = new XYTextAnnotation(tile.lines().get(line), x, y + rise);
        text.setFont(PrintStyle.SMALL);
        text.setPaint(Color.decode(tile.ink()));
        plot.addAnnotation(text);
      }
    }
    return plot;
  }

  private static Plot curves(Panel.Curves panel) {
    var data = new XYSeriesCollection();
    var renderer = new XYLineAndShapeRenderer(true, false);
    renderer.setDrawSeriesLineAsPath(true);
    for (Panel.Curve curve : panel.curves()) {
      int index = data.getSeriesCount();
      var series = new XYSeries(index, false);
      for (int i = 0; i < curve.x().size(); i++) {
        if (panel.stepped() && i > 0) {
          series.add(curve.x().get(i), curve.y().get(i - 1));
        }
        series.add(curve.x().get(i), curve.y().get(i));
      }
      data.addSeries(series);
      renderer.setSeriesPaint(index, Color.decode(curve.key().colour()));
      renderer.setSeriesStroke(index, PrintStyle.stroke(curve.key().mark()));
    }
    XYPlot plot = plot(data, PrintStyle.axis(panel.x()), PrintStyle.axis(panel.y()), renderer);
    plot.setDomainGridlinesVisible(false);
    return plot;
  }

  private static Plot trends(Panel.Trends panel) {
    var data = new XYIntervalSeriesCollection();
    var renderer = new XYErrorRenderer();
    renderer.setDrawXError(false);
    renderer.setErrorStroke(PrintStyle.THIN);
    renderer.setDefaultLinesVisible(panel.joined());
    for (Panel.Trend trend : panel.trends()) {
      int index = data.getSeriesCount();
      var series = new XYIntervalSeries(index);
      trend.whiskers().forEach(w -> series.add(w.x(), w.x(), w.x(), w.value(), w.low(), w.high()));
      data.addSeries(series);
      renderer.setSeriesPaint(index, Color.decode(trend.key().colour()));
      renderer.setSeriesStroke(index, PrintStyle.stroke(trend.key().mark()));
      renderer.setSeriesShape(index, new Ellipse2D.Double(-3, -3, 6, 6));
    }
    ValueAxis steps = PrintStyle.axis(panel.x().label(), panel.x().names());
    XYPlot plot = plot(data, steps, PrintStyle.axis(panel.y()), renderer);
    plot.setDomainGridlinesVisible(false);
    return plot;
  }

  private static Plot dots(Panel.Dots panel) {
    var data = new XYIntervalSeriesCollection();
    var renderer = new XYErrorRenderer();
    renderer.setDrawYError(false);
    renderer.setCapLength(9);
    renderer.setErrorStroke(new BasicStroke(1.5f));
    for (Panel.Dot dot : panel.dots()) {
      int row = data.getSeriesCount();
      var series = new XYIntervalSeries(row);
      series.add(dot.value(), dot.low(), dot.high(), row, row, row);
      data.addSeries(series);
      renderer.setSeriesPaint(row, Color.decode(dot.colour()));
      renderer.setSeriesShape(row, new Ellipse2D.Double(-3, -3, 6, 6));
    }
    List<String> names = panel.dots().stream().map(Panel.Dot::name).toList();
    ValueAxis rows = PrintStyle.axis("", names);
    rows.setInverted(true);
    return plot(data, PrintStyle.axis(panel.x()), rows, renderer);
  }

  private static Plot bars(Panel.Bars panel) {
    var data = new DefaultCategoryDataset();
    var renderer = new StackedBarRenderer();
    renderer.setBarPainter(new StandardBarPainter());
    renderer.setShadowVisible(false);
    for (int index = 0; index < panel.layers().size(); index++) {
      Panel.Layer layer = panel.layers().get(index);
      for (int row = 0; row < panel.names().size(); row++) {
        data.addValue(layer.values().get(row), layer.key().label(), panel.names().get(row));
      }
      renderer.setSeriesPaint(index, Color.decode(layer.key().colour()));
    }
    CategoryAxis rows = PrintStyle.styled(new CategoryAxis());
    rows.setAxisLineVisible(false);
    rows.setTickMarksVisible(false);
    rows.setMaximumCategoryLabelWidthRatio(0.45f);
    var plot = new CategoryPlot(data, rows, PrintStyle.axis(panel.x()), renderer);
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
    plot.setRangeGridlinesVisible(false);
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    return plot;
  }

  private static XYPlot plot(XYDataset data, ValueAxis x, ValueAxis y, XYItemRenderer renderer) {
    var plot = new XYPlot(data, x, y, renderer);
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    plot.setDomainGridlinePaint(PrintStyle.RULE);
    plot.setDomainGridlineStroke(PrintStyle.THIN);
    plot.setRangeGridlinePaint(PrintStyle.RULE);
    plot.setRangeGridlineStroke(PrintStyle.THIN);
    return plot;
  }
}
