package dev.replan.config;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses and prints numbers, durations and sizes, whatever the locale. Wrong text throws an {@link
 * IllegalArgumentException} whose message is fit for the user.
 */
public final class Quantities {
  private static final Pattern QUANTITY =
      Pattern.compile(
          "([-+]?(?:\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})(?:[eE][-+]?\\d{1,2})?)\\h*(\\D*)");
  private static final Pattern COMMA = Pattern.compile("[-+]?\\d+,\\d+\\h*\\D*");

  private Quantities() {}

  public static BigDecimal number(String text) {
    Matcher match = match(text, "a number");
    return switch (match.group(2)) {
      case "" -> new BigDecimal(match.group(1));
      case "%" -> new BigDecimal(match.group(1)).movePointLeft(2);
      default -> throw expected("a number", text);
    };
  }

  /** Parses a duration. A bare number is seconds. */
  public static double seconds(String text) {
    String what = "a duration such as 1.5s, 200ms or 2min";
    Matcher match = match(text, what);
    String unit =
        switch (match.group(2).toLowerCase(Locale.ROOT)) {
          case "ns" -> "1e-9";
          case "us", "\u00b5s", "\u03bcs" -> "1e-6";
          case "ms" -> "1e-3";
          case "", "s", "sec", "secs", "second", "seconds" -> "1";
          case "m", "min", "mins", "minute", "minutes" -> "60";
          case "h", "hour", "hours" -> "3600";
          case "d", "day", "days" -> "86400";
          default -> throw expected(what, text);
        };
    // Decimal arithmetic makes 1500ms the very same double as 1.5s.
    BigDecimal seconds = new BigDecimal(match.group(1)).multiply(new BigDecimal(unit));
    if (seconds.signum() < 0) {
      throw new IllegalArgumentException("a duration cannot be negative: " + Names.quote(text));
    }
    return seconds.doubleValue();
  }

  /** Parses an amount of memory such as {@code 512MB} or {@code 2g}. A bare number is megabytes. */
  public static long bytes(String text) {
    String what = "an amount of memory such as 512MB or 2GB";
    Matcher match = match(text, what);
    int shift =
        switch (match.group(2).toLowerCase(Locale.ROOT)) {
          case "b" -> 0;
          case "k", "kb", "kib" -> 10;
          case "", "m", "mb", "mib" -> 20;
          case "g", "gb", "gib" -> 30;
          case "t", "tb", "tib" -> 40;
          default -> throw expected(what, text);
        };
    double bytes = Double.parseDouble(match.group(1)) * (1L << shift);
    if (bytes < 1) {
      throw expected(what, text);
    }
    return (long) bytes;
  }

  /** Prints a number in its shortest form, without an exponent: 3, 0.15. */
  public static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  static String ambiguousComma(String text) {
    return Names.quote(text)
        + " is ambiguous: write "
        + text.replace(',', '.')
        + " for one value, or a list with '"
        + text.replace(",", ", ")
        + "' for two";
  }

  private static Matcher match(String text, String what) {
    String trimmed = text.replace('\u00a0', ' ').strip();
    if (COMMA.matcher(trimmed).matches()) {
      throw new IllegalArgumentException(ambiguousComma(trimmed));
    }
    Matcher match = QUANTITY.matcher(trimmed);
    if (!match.matches()) {
      throw expected(what, text);
    }
    return match;
  }

  private static IllegalArgumentException expected(String what, String text) {
    return new IllegalArgumentException("expected " + what + ", but found " + Names.quote(text));
  }
}
