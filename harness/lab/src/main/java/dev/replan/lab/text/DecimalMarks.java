package dev.replan.lab.text;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one file's numbers, with a decimal point or a decimal comma. A cell such as {@code 1,234}
 * is read as a fraction, and {@link #check} refuses the file unless its other cells bear that out.
 */
final class DecimalMarks {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern THOUSANDS =
      Pattern.compile("[1-9]\\d{0,2}([.,\\h'])\\d{3}(\\1\\d{3})*((?!\\1)[.,]\\d+)?");

  private static final int MOST_REMEMBERED = 10_000;

  private record Doubt(int line, String text) {}

  /** What the cells with one of the two marks have shown. */
  private static final class MarkUse {
    boolean decimal;
    @Nullable Doubt doubt;
  }

  // Most cells repeat one of a few levels or small counts.
  private final Map<String, Double> seen = new HashMap<>();
  private final MarkUse point = new MarkUse();
  private final MarkUse comma = new MarkUse();

  /** Returns NaN if the text is not a finite number. */
  double parse(String text, int line) {
    Double known = seen.get(text);
    if (known != null) {
      return known;
    }
    double value = parseAnew(text, line);
    if (seen.size() == MOST_REMEMBERED) {
      seen.clear();
    }
    seen.put(text, value);
    return value;
  }

  private double parseAnew(String text, int line) {
    if (text.endsWith("%")) {
      double percent = parseAnew(text.replaceAll("[\\h%]+$", ""), line);
      return Double.isNaN(percent)
          ? percent
          : BigDecimal.valueOf(percent).movePointLeft(2).doubleValue();
    }
    String digits = text;
    boolean doubtful = MAYBE_THOUSANDS.matcher(text).matches();
    if (!doubtful) {
      var grouped = THOUSANDS.matcher(text);
      digits = grouped.matches() ? text.replace(grouped.group(1), "") : text;
    }
    String plain = digits.replace(',', '.');
    if (!NUMBER.matcher(plain).matches()) {
      return Double.NaN;
    }
    if (plain.indexOf('.') >= 0) {
      MarkUse mark = digits.indexOf(',') >= 0 ? comma : point;
      if (!doubtful) {
        mark.decimal = true;
      } else if (mark.doubt == null) {
        mark.doubt = new Doubt(line, text);
      }
    }
    double value = Double.parseDouble(plain);
    // Adding zero turns -0 into 0, so that the two are one level.
    return Double.isFinite(value) ? value + 0.0 : Double.NaN;
  }

  void check(String file, char separator) {
    refuse(file, comma.decimal ? null : comma.doubt);
    refuse(file, point.decimal || (separator == ',' && !comma.decimal) ? null : point.doubt);
  }

  private static void refuse(String file, @Nullable Doubt doubt) {
    if (doubt != null) {
      throw new InputException(
          file,
          doubt.line(),
          Names.quote(doubt.text())
              + " is ambiguous: it may be a fraction or thousands. Save the file with one decimal"
              + " mark and no thousands separators");
    }
  }
}
