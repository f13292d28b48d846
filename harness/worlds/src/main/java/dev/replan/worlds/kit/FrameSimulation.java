package dev.replan.worlds.kit;

import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;

/** A world that moves on in frames, as a game does, and is disturbed in between. */
public abstract class FrameSimulation implements Simulation {
  private final int framesASecond;
  private final int things;
  private final ChangeStream changes;
  private long frames;

  /** Starts a world in which interference touches so many numbered things. */
  protected FrameSimulation(int framesASecond, int things, Interference interference, long seed) {
    this.framesASecond = framesASecond;
    this.things = things;
    this.changes = new ChangeStream(interference, Gaps.EXPONENTIAL, Selection.INDEPENDENT, seed);
  }

  /** Plays one frame, and says whether anything visible changed. */
  protected abstract boolean advance();

  /** Sets a thing for or against the agent, and says whether anything visible changed. */
  protected abstract boolean interfere(int thing, boolean friendly);

  @Override
  public final double nextChange() {
    return Math.min(nextFrame(), changes.next());
  }

  @Override
  public final boolean change() {
    if (changes.next() < nextFrame()) {
      return changes.change(things, this::interfere);
    }
    frames++;
    return advance();
  }

  /** Gives an agent one turn a frame, to the end. It misses the frames that its turn outlasts. */
  public final void play(Episode episode, Runnable turn) {
    while (!episode.isOver()) {
      double due = nextFrame();
      turn.run();
      episode.waitUntil(due);
    }
  }

  /** Moves on to the next frame, for a game loop that has no episode to keep its clock. */
  public final void playFrame() {
    for (long from = frames; frames == from; ) {
      change();
    }
  }

  /** Returns the frames played so far. */
  protected final long frames() {
    return frames;
  }

  /** Returns the timing of an order to a body, which the game then keeps busy by its own rules. */
  protected final Timing withinFrame() {
    return new Timing(0, 0, 0.1 / framesASecond);
  }

  private double nextFrame() {
    return (frames + 1.0) / framesASecond;
  }
}
