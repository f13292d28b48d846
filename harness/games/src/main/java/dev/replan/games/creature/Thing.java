package dev.replan.games.creature;

/** A rock, a bush, or a spot where a keeper lays out food. */
final class Thing {
  /** The seconds in which a bush bears again. */
  static final int RIPENING = 90;

  final int cell;
  private final char mark;
  private boolean bearing;
  private boolean familiar;
  private int secondsBare;

  Thing(int cell, char mark) {
    this.cell = cell;
    this.mark = mark;
    this.bearing = mark == Look.FOOD.mark || isBush();
  }

  Look look() {
    Look real = real();
    return familiar || real == Look.EMPTY ? real : Look.UNFAMILIAR;
  }

  boolean isFamiliar() {
    return familiar;
  }

  void investigate() {
    familiar |= real() != Look.EMPTY;
  }

  /** Gives or takes its food, and says whether that altered it. A rock has none either way. */
  boolean setBearing(boolean wanted) {
    if (bearing == wanted || real() == Look.ROCK) {
      return false;
    }
    bearing = wanted;
    secondsBare = 0;
    return true;
  }

  void growForASecond() {
    if (real() == Look.BARE && ++secondsBare == RIPENING) {
      bearing = true;
    }
  }

  private Look real() {
    if (isBush()) {
      return bearing ? Look.FRUIT : Look.BARE;
    }
    if (mark == Look.ROCK.mark) {
      return Look.ROCK;
    }
    return bearing ? Look.FOOD : Look.EMPTY;
  }

  private boolean isBush() {
    return mark == Look.FRUIT.mark;
  }
}
