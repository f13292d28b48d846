package dev.replan.planning.search.greedy;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.ints.IntList;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs searches one after another, and offers each plan, shortened, to an incumbent. It ends when a
 * search proves that there is no better plan, or when there is no further round.
 */
final class Rounds implements Algorithm {
  private final IntFunction<@Nullable Algorithm> searches;
  private final Function<IntList, Algorithm> shortener;
  private final Incumbent incumbent;
  private @Nullable Algorithm current;
  private int round;
  private boolean shortening;

  /** Takes what makes the search of each round, from 0 on, or null after the last. */
  Rounds(
      IntFunction<@Nullable Algorithm> searches,
      Function<IntList, Algorithm> shortener,
      Incumbent incumbent) {
    this.searches = searches;
    this.shortener = shortener;
    this.incumbent = incumbent;
    current = searches.apply(0);
  }

  @Override
  public @Nullable SearchEnd step() {
    SearchEnd end = current == null ? new SearchEnd.Stopped(Limit.INCOMPLETE) : current.step();
    if (!(end instanceof SearchEnd.Found found)) {
      return end;
    }
    if (shortening) {
      incumbent.offer(found.operators());
    }
    release();
    current = shortening ? searches.apply(++round) : shortener.apply(found.operators());
    shortening = !shortening;
    return null;
  }

  @Override
  public long bytes() {
    return current == null ? 0 : current.bytes();
  }

  @Override
  public void release() {
    if (current != null) {
      current.release();
    }
  }
}
