package dev.replan.report.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A cell as LaTeX sets it: words that wrap, or the parts of a number, which stand on one line or
 * one below the other.
 *
 * @param bold whether the first part is
 */
record LatexCell(List<String> parts, boolean words, boolean bold) {
  private static final double BOLD = 1.18;
  private static final Pattern SIGN = Pattern.compile("-(?=\\d)");

  static LatexCell of(Cell cell) {
    List<String> parts = new ArrayList<>();
    if ((cell instanceof Cell.Share share ? share.rate() : cell) instanceof Cell.Interval at) {
      parts.add(at.value() + (at.deviation().isEmpty() ? "" : " (" + at.deviation() + ")"));
      parts.add("[" + at.low() + ", " + at.high() + "]");
    } else {
      parts.add(cell.text());
    }
    if (cell instanceof Cell.Share share) {
      parts.addAll(List.of(share.counts().replace(" = ", "=").split(", ", -1)));
    }
    return new LatexCell(parts, cell instanceof Cell.Text, cell.best());
  }

  /** Returns the width on one line. */
  double width() {
    return measure(String.join(" ", parts));
  }

  /** Returns the width of the widest word or part. */
  double leastWidth() {
    List<String> pieces = words ? List.of(parts.get(0).split(" ", -1)) : parts;
    return pieces.stream().mapToDouble(this::measure).max().orElse(0);
  }

  /** Returns the lines as plain text. A rate's counts always stand below it. */
  List<String> lines(double room) {
    if (parts.size() <= 2 && width() <= room) {
      return List.of(String.join(" ", parts));
    }
    List<String> stack = parts;
    if (parts.size() > 2 && measure(parts.get(2) + ", " + parts.get(3)) <= room) {
      stack = List.of(parts.get(0), parts.get(1), parts.get(2) + ", " + parts.get(3));
    }
    return stack.stream().flatMap(p -> LineBreaks.wrap(p, room, this::measure).stream()).toList();
  }

  /** Sets some of its lines, in a box if they are several. */
  String set(List<String> lines, double room, boolean flushLeft) {
    String text = words ? LatexText.joined(lines) : number(lines);
    return lines.size() < 2
        ? text
        : "\\parbox[t]{"
            + (int) Math.ceil(room)
            + (flushLeft ? "pt}{\\raggedright " : "pt}{\\raggedleft ")
            + text
            + "\\strut}";
  }

  private String number(List<String> lines) {
    String text = String.join("\\\\", lines.stream().map(LatexCell::signed).toList());
    String value = signed(StringUtils.substringBefore(parts.get(0), " ("));
    return bold && text.startsWith(value)
        ? "\\textbf{" + value + "}" + text.substring(value.length())
        : text;
  }

  private static String signed(String text) {
    return LatexText.escape(withMinus(text));
  }

  private static String withMinus(String text) {
    return text.indexOf('-') < 0 ? text : SIGN.matcher(text).replaceAll("−");
  }

  private double measure(String text) {
    // A minus sign is as wide as a plus.
    return LatexText.width(words ? text : text.replace('-', '+')) * (bold ? BOLD : 1);
  }
}
