package dev.replan.report.figure;

import java.util.List;
import java.util.Locale;

/** Colours that stay apart under the common kinds of colour blindness. */
public final class Colours {
  public static final String NEUTRAL = "#e4e6e9";

  // Okabe and Ito's palette without its yellow, which is lost on white; then from Tol's "muted".
  private static final List<String> DISTINCT =
      List.of(
          "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#444444", "#882255",
          "#999933", "#332288", "#44aa99", "#aa4499");
  // ColorBrewer's YlGnBu, by Cynthia Brewer.
  private static final List<String> RAMP =
      List.of("#ffffcc", "#a1dab4", "#41b6c4", "#2c7fb8", "#253494");
  private static final String WHITE = "#ffffff";
  private static final String BLACK = "#000000";

  private Colours() {}

  /** Returns the colour of a series. After twelve they come back darker, then lighter. */
  public static String distinct(int index) {
    String hue = DISTINCT.get(index % DISTINCT.size());
    int round = index / DISTINCT.size();
    return round == 0 ? hue : mix(hue, round % 2 == 1 ? BLACK : WHITE, 1.0 / (round + 1));
  }

  /** Returns a colour that darkens from 0 to 1. */
  public static String ramp(double share) {
    double position = Math.max(0, Math.min(1, share)) * (RAMP.size() - 1);
    int below = Math.min((int) position, RAMP.size() - 2);
    return mix(RAMP.get(below), RAMP.get(below + 1), position - below);
  }

  public static String pale(String colour) {
    return mix(colour, WHITE, 0.72);
  }

  /** Returns the colour for text on a background. */
  public static String inkOn(String background) {
    double brightness =
        0.299 * channel(background, 0)
            + 0.587 * channel(background, 1)
            + 0.114 * channel(background, 2);
    return brightness > 135 ? "#14181d" : WHITE;
  }

  private static String mix(String from, String to, double share) {
    StringBuilder mixed = new StringBuilder("#");
    for (int i = 0; i < 3; i++) {
      long value = Math.round(channel(from, i) * (1 - share) + channel(to, i) * share);
      mixed.append(String.format(Locale.ROOT, "%02x", value));
    }
    return mixed.toString();
  }

  static int channel(String colour, int index) {
    return Integer.parseInt(colour, 1 + 2 * index, 3 + 2 * index, 16);
  }
}
