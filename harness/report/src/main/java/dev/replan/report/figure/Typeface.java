package dev.replan.report.figure;

import dev.replan.report.table.LineBreaks;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * Measures text in Liberation Sans, which comes with PDFBox and has the widths of Arial and
 * Helvetica. So figures are the same on every machine, whatever fonts it has.
 */
enum Typeface {
  /** A browser finds another font for a character that this one lacks. */
  SCREEN,
  /** A PDF file has only this font, so such a character is written as its code. */
  PRINT;

  private static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final double FOREIGN_WIDTH = 1.25;

  static final TrueTypeFont FONT;
  private static final CmapLookup GLYPHS;
  private static final HorizontalMetricsTable WIDTHS;
  private static final double UNITS;

  static {
    try (InputStream in = Objects.requireNonNull(Typeface.class.getResourceAsStream(FILE))) {
      FONT = new TTFParser().parse(new RandomAccessReadBuffer(in));
      // Ligatures are slow to look up, and would change the widths.
      FONT.setEnableGsub(false);
      GLYPHS = FONT.getUnicodeCmapLookup();
      WIDTHS = FONT.getHorizontalMetrics();
      UNITS = FONT.getUnitsPerEm();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  double width(String text, int size) {
    String shown = spell(text);
    double width = 0;
    for (int i = 0; i < shown.length(); i += Character.charCount(shown.codePointAt(i))) {
      int glyph = GLYPHS.getGlyphId(shown.codePointAt(i));
      width += glyph == 0 ? FOREIGN_WIDTH : WIDTHS.getAdvanceWidth(glyph) / UNITS;
    }
    return width * size;
  }

  double widest(List<String> lines, int size) {
    return lines.stream().mapToDouble(line -> width(line, size)).max().orElse(0);
  }

  /** Returns no line for an empty text. */
  List<String> wrap(String text, int size, double room) {
    return text.isEmpty()
        ? List.of()
        : LineBreaks.wrap(text, room, part -> width(part, size)).stream()
            .map(line -> spell(line.strip()))
            .toList();
  }

  String spell(String text) {
    var out = new StringBuilder();
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int letter = text.codePointAt(i);
      if (Character.isISOControl(letter)) {
        out.append(' ');
      } else if (this == PRINT && GLYPHS.getGlyphId(letter) == 0) {
        out.append("[U+%04X]".formatted(letter));
      } else {
        out.appendCodePoint(letter);
      }
    }
    return out.toString();
  }
}
