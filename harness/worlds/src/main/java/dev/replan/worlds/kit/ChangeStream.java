package dev.replan.worlds.kit;

import dev.replan.worlds.Interference;

/** Draws when a world changes and which of its numbered things each change sets, and to what. */
public final class ChangeStream {
  /** The things that interference sets, such as doors. */
  @FunctionalInterface
  public interface Target {
    /** Sets a thing for or against the agent, and says whether that altered it. */
    boolean set(int thing, boolean friendly);
  }

  private final Interference interference;
  private final Gaps gaps;
  private final Selection selection;
  private final Draws draws;
  private double next;

  public ChangeStream(Interference interference, Gaps gaps, Selection selection, long seed) {
    this.interference = interference;
    this.gaps = gaps;
    this.selection = selection;
    this.draws = new Draws(seed);
    this.next = gaps.draw(interference.delay(), draws);
  }

  /** Makes a stream with the same future as another. */
  public ChangeStream(ChangeStream other) {
    this.interference = other.interference;
    this.gaps = other.gaps;
    this.selection = other.selection;
    this.draws = other.draws.copy();
    this.next = other.next;
  }

  /** Returns the time of the next change. */
  public double next() {
    return next;
  }

  /** Makes the next change among {@code things} things, and says whether it altered any. */
  public boolean change(int things, Target target) {
    boolean altered =
        selection == Selection.INDEPENDENT ? independent(things, target) : exact(things, target);
    next += gaps.draw(interference.delay(), draws);
    return altered;
  }

  private boolean independent(int things, Target target) {
    double chosen = interference.impact();
    double friendly = chosen * interference.friendliness();
    boolean altered = false;
    for (int thing = 0; thing < things; thing++) {
      double draw = draws.nextDouble();
      if (draw < chosen) {
        altered |= target.set(thing, draw < friendly);
      }
    }
    return altered;
  }

  /** Selection sampling: Knuth's Algorithm S. */
  private boolean exact(int things, Target target) {
    int wanted = (int) (interference.impact() * things + draws.nextDouble());
    boolean altered = false;
    for (int thing = 0; thing < things && wanted > 0; thing++) {
      if (draws.nextInt(things - thing) < wanted) {
        wanted--;
        altered |= target.set(thing, draws.nextDouble() < interference.friendliness());
      }
    }
    return altered;
  }
}
