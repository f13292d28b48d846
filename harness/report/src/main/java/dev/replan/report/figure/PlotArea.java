package dev.replan.report.figure;

import static dev.replan.report.figure.Drawing.INK;
import static dev.replan.report.figure.Drawing.LINE_HEIGHT;
import static dev.replan.report.figure.Drawing.SMALL;

import dev.replan.report.figure.Graphic.Alignment;
import dev.replan.report.figure.Graphic.Paintwork;
import dev.replan.report.figure.Graphic.Spot;
import java.util.List;

/**
 * A panel's title and axes. Every label is measured and wrapped, and the margins are made to hold
 * them, so none collides with another or is cut.
 */
final class PlotArea {
  /** The room for a label on the left. */
  static final int LABEL_WIDTH = 130;

  private static final int TITLE = 13;
  private static final int AXIS_TITLE = 12;
  private static final int GAP = 6;
  private static final Paintwork AXIS = Paintwork.line("#8b939d", 1);
  private static final Paintwork RULE = Paintwork.line(Colours.NEUTRAL, 1);

  private final Ruler across;
  private final Ruler up;
  private final double left;
  private final double bottom;
  private final Drawing drawing;

  PlotArea(Typeface face, String title, Ruler across, Ruler up) {
    this.across = across;
    this.up = up;
    double room = across.length() / Math.max(1, across.notches().size()) - GAP;
    List<List<String>> below = labels(face, across, room);
    List<List<String>> beside = labels(face, up, LABEL_WIDTH);
    List<String> heading = face.wrap(title, TITLE, across.length());
    List<String> acrossTitle = face.wrap(across.title(), AXIS_TITLE, across.length());
    List<String> upTitle = face.wrap(up.title(), AXIS_TITLE, up.length() + 2 * GAP);

    double overhang = across.numeric() ? widest(face, below) / 2 : 0;
    left = upTitle.size() * LINE_HEIGHT + Math.max(overhang, widest(face, beside)) + 3 * GAP;
    bottom = heading.size() * LINE_HEIGHT + 2 * GAP + up.length();
    double labelsEnd =
        bottom + GAP + LINE_HEIGHT * below.stream().mapToInt(List::size).max().orElse(0);
    drawing =
        new Drawing(
            title,
            left + across.length() + overhang + GAP,
            labelsEnd + acrossTitle.size() * LINE_HEIGHT + 2 * GAP);

    centred(left + across.length() / 2, GAP / 2.0, heading, TITLE);
    centred(left + across.length() / 2, labelsEnd + GAP / 2.0, acrossTitle, AXIS_TITLE);
    for (int i = 0; i < upTitle.size(); i++) {
      var at = new Spot((i + 1) * LINE_HEIGHT, bottom - up.length() / 2);
      drawing
          .graphics()
          .add(new Graphic.Lettering(at, upTitle.get(i), AXIS_TITLE, INK, Alignment.MIDDLE, true));
    }
    drawNotches(below, beside);
  }

  Drawing drawing() {
    return drawing;
  }

  Spot at(double x, double y) {
    return new Spot(left + across.pixels(x), bottom - up.pixels(y));
  }

  private void drawNotches(List<List<String>> below, List<List<String>> beside) {
    double right = left + across.length();
    for (int i = 0; i < beside.size(); i++) {
      double y = bottom - up.pixels(up.notches().get(i).value());
      drawing.text(new Spot(left - GAP, y), beside.get(i), SMALL, INK, Alignment.END);
      if (up.numeric()) {
        drawing.line(RULE, new Spot(left, y), new Spot(right, y));
      }
    }
    for (int i = 0; i < below.size(); i++) {
      double x = left + across.pixels(across.notches().get(i).value());
      centred(x, bottom + GAP, below.get(i), SMALL);
      if (across.numeric()) {
        drawing.line(RULE, new Spot(x, bottom - up.length()), new Spot(x, bottom + 3));
      }
    }
    if (across.numeric() || up.numeric()) {
      drawing.line(AXIS, new Spot(left, bottom), new Spot(right, bottom));
    }
  }

  private void centred(double x, double top, List<String> lines, int size) {
    var middle = new Spot(x, top + lines.size() * LINE_HEIGHT / 2.0);
    drawing.text(middle, lines, size, INK, Alignment.MIDDLE);
  }

  private static List<List<String>> labels(Typeface face, Ruler ruler, double room) {
    return ruler.notches().stream().map(notch -> face.wrap(notch.label(), SMALL, room)).toList();
  }

  private static double widest(Typeface face, List<List<String>> labels) {
    return labels.stream().mapToDouble(lines -> face.widest(lines, SMALL)).max().orElse(0);
  }
}
