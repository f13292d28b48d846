package dev.replan.planning.search.engine;

import dev.replan.planning.Answer.Limit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one algorithm, and another if the first turns out to be incomplete. */
public final class Succession implements Algorithm {
  private Algorithm current;
  private @Nullable Supplier<Algorithm> next;

  public Succession(Algorithm first, Supplier<Algorithm> second) {
    current = first;
    next = second;
  }

  @Override
  public @Nullable SearchEnd step() {
    SearchEnd end = current.step();
    if (next != null && end instanceof SearchEnd.Stopped stop && stop.limit() == Limit.INCOMPLETE) {
      current.release();
      current = next.get();
      next = null;
      return null;
    }
    return end;
  }

  @Override
  public long bytes() {
    return current.bytes();
  }

  @Override
  public void release() {
    current.release();
  }
}
