package dev.replan.report.table;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes any text so that pdflatex sets it with no package, and bounds its width. A character that
 * TeX's own fonts lack is written as its code, such as [U+4E2D].
 */
public final class LatexText {
  private static final Map<Integer, String> SYMBOLS =
      table(
          """
          & \\& % \\% $ {\\char36} # \\# _ \\_ { \\{ } \\} \\ \\textbackslash{} ~ \\textasciitilde{}
          ^ \\textasciicircum{} < \\textless{} > \\textgreater{} | \\textbar{} ` \\`{} [ {[} * {*}
          " \\texttt{\\char34} ß \\ss{} æ \\ae{} Æ \\AE{} œ \\oe{} Œ \\OE{} ø \\o{} Ø \\O{} ł \\l{}
          Ł \\L{} ı \\i{} – \\textendash{} — \\textemdash{} − $-$ ‘ \\textquoteleft{} ’ '{}
          “ \\textquotedblleft{} ” \\textquotedblright{} … \\dots{} · $\\cdot$ × $\\times$
          ± $\\pm$ ≈ $\\approx$ ≤ $\\leq$ ≥ $\\geq$ → $\\to$ ∞ $\\infty$ ° $^\\circ$ ² $^2$ ³ $^3$
          µ $\\mu$ α $\\alpha$ β $\\beta$ γ $\\gamma$ δ $\\delta$ ε $\\varepsilon$ ζ $\\zeta$
          η $\\eta$ θ $\\theta$ ι $\\iota$ κ $\\kappa$ λ $\\lambda$ μ $\\mu$ ν $\\nu$ ξ $\\xi$ ο $o$
          π $\\pi$ ρ $\\rho$ σ $\\sigma$ ς $\\varsigma$ τ $\\tau$ υ $\\upsilon$ φ $\\varphi$
          χ $\\chi$ ψ $\\psi$ ω $\\omega$ Γ $\\Gamma$ Δ $\\Delta$ Θ $\\Theta$ Λ $\\Lambda$ Ξ $\\Xi$
          Π $\\Pi$ Σ $\\Sigma$ Φ $\\Phi$ Ψ $\\Psi$ Ω $\\Omega$
          """);

  /** Unicode's combining accents, and in the same order TeX's commands for them. */
  private static final String ACCENTS =
      "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327";

  private static final String ACCENT_COMMANDS = "`'^~=u.\"rHvdc";

  /** Upper bounds in points, in Computer Modern at 8 points. Times and its like are narrower. */
  private static final Map<String, Double> WIDTHS =
      Map.of(
          "il.,:;'![]", 2.4,
          " fj-", 2.9,
          "rstI()", 3.4,
          "0123456789acegoz/*?", 4.3,
          "bdhknpquvxyJS", 4.8,
          "wABCDEFGHKLNOPQRTUVXYZ_&#@+=<>", 6.7,
          "m%", 7.1);

  private static final double WIDEST = 8.8;
  private static final double CODE = 48;
  private static final double[] ASCII_WIDTHS = asciiWidths();

  private LatexText() {}

  /** Returns a paragraph in which no word is too long for a column. */
  public static String paragraph(String text) {
    return joined(LineBreaks.wrap(text, 120, LatexText::width));
  }

  /** Joins what {@link LineBreaks} made, and lets TeX break where that broke within a word. */
  static String joined(List<String> lines) {
    var out = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      boolean withinWord = i > 0 && !lines.get(i - 1).endsWith(" ");
      out.append(withinWord ? "\\allowbreak{}" : "").append(escape(lines.get(i)));
    }
    return out.toString();
  }

  static String escape(String text) {
    var out = new StringBuilder();
    String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
    for (int i = 0; i < composed.length(); i += Character.charCount(composed.codePointAt(i))) {
      out.append(letter(composed.codePointAt(i)));
    }
    return out.toString().replace("--", "-{}-").replace("--", "-{}-");
  }

  static double width(String text) {
    double width = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int letter = text.codePointAt(i);
      width +=
          letter < ASCII_WIDTHS.length
              ? ASCII_WIDTHS[letter]
              : letter(letter).startsWith("{[}U+") ? CODE : WIDEST + 3;
    }
    return width;
  }

  private static String letter(int letter) {
    String symbol = SYMBOLS.get(letter);
    if (symbol != null) {
      return symbol;
    }
    if (Character.isISOControl(letter) || Character.isSpaceChar(letter)) {
      return " ";
    }
    if (letter < ASCII_WIDTHS.length) {
      return Character.toString(letter);
    }
    String parts = Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFD);
    int accent = parts.length() == 2 ? ACCENTS.indexOf(parts.charAt(1)) : -1;
    if (accent >= 0 && parts.substring(0, 1).matches("[A-Za-z]")) {
      return "\\" + ACCENT_COMMANDS.charAt(accent) + "{" + parts.charAt(0) + "}";
    }
    return "{[}U+%04X]".formatted(letter);
  }

  private static double[] asciiWidths() {
    double[] widths = new double[128];
    Arrays.fill(widths, WIDEST);
    WIDTHS.forEach((letters, width) -> letters.chars().forEach(letter -> widths[letter] = width));
    return widths;
  }

  /** Reads words in pairs: a character, and its LaTeX. */
  private static Map<Integer, String> table(String pairs) {
    Map<Integer, String> table = new HashMap<>();
    String[] words = pairs.strip().split("\\s+", -1);
    for (int i = 0; i < words.length; i += 2) {
      table.put(words[i].codePointAt(0), words[i + 1]);
    }
    return table;
  }
}
