package dev.replan.report.figure;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Stroke;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;

/** The fonts, strokes and axes of figures that are saved as files. */
final class PrintStyle {
  // These three have the same widths, so text stays centred whichever of them the reader has.
  static final Font TEXT =
      Stream.of("Arial", "Liberation Sans", "Helvetica")
          .map(name -> new Font(name, Font.PLAIN, 12))
          .filter(font -> font.getFamily(Locale.ROOT).equals(font.getName()))
          .findFirst()
          .orElse(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
  static final Font SMALL = TEXT.deriveFont(11f);
  static final Font TITLE = TEXT.deriveFont(Font.BOLD, 13f);
  static final Color INK = new Color(0x14181d);
  static final Color RULE = new Color(0xe4e6e9);
  static final Stroke THIN = new BasicStroke(1);

  private static final int LONGEST_NAME = 24;

  private PrintStyle() {}

  static Stroke stroke(Figure.Mark mark) {
    float[] dashes = mark == Figure.Mark.DASHES ? new float[] {6, 3} : null;
    return new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
  }

  static ValueAxis axis(Panel.Scale scale) {
    var format = new DecimalFormat("0.######", DecimalFormatSymbols.getInstance(Locale.ROOT));
    ValueAxis axis;
    if (scale.logarithmic()) {
      var decades = new LogAxis(scale.label());
      decades.setTickUnit(new NumberTickUnit(1));
      decades.setNumberFormatOverride(format);
      axis = decades;
    } else {
      var linear = new NumberAxis(scale.label());
      linear.setTickUnit(new NumberTickUnit(roundStep((scale.max() - scale.min()) / 5), format));
      axis = linear;
    }
    axis.setRange(scale.min(), scale.max());
    return styled(axis);
  }

  static ValueAxis axis(String label, List<String> names) {
    var axis =
        new SymbolAxis(label, names.stream().map(PrintStyle::shorten).toArray(String[]::new));
    axis.setGridBandsVisible(false);
    axis.setRange(-0.5, names.size() - 0.5);
    axis.setAxisLineVisible(false);
    axis.setTickMarksVisible(false);
    return styled(axis);
  }

  static <T extends Axis> T styled(T axis) {
    axis.setLabelFont(TEXT);
    axis.setLabelPaint(INK);
    axis.setTickLabelFont(SMALL);
    axis.setTickLabelPaint(INK);
    return axis;
  }

  private static String shorten(String name) {
    return name.codePointCount(0, name.length()) <= LONGEST_NAME
        ? name
        : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…";
  }

  /** The library's own choice packs in as many ticks as fit, which is too many. */
  private static double roundStep(double least) {
    double decade = Math.pow(10, Math.floor(Math.log10(least)));
    return Stream.of(1, 2, 5, 10)
        .mapToDouble(multiple -> multiple * decade)
        .filter(step -> step >= least * 0.8)
        .findFirst()
        .orElseThrow();
  }
}
