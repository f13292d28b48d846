package dev.replan.planning.search.engine;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Plan;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.ints.IntList;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs an algorithm in slices, within their limits, and turns its end into an answer. */
public final class SearchRun implements Resumable {
  /** The reason for no plan when no single cause stands out. */
  public static final String SEARCHED = "every reachable state was searched";

  /** The work of a call that finds nothing to do. */
  private static final int WORK_OF_A_CALL = 300;

  /** So little work cannot fill so much memory, and adding that up would slow a small search. */
  private static final long TRIFLING_WORK = 20_000;

  private static final long TRIFLING_BYTES = 1 << 20;

  private final Space space;
  private final Function<long[], Algorithm> algorithms;
  private final Meter meter;
  private final HeapShare share = new HeapShare();
  private final long[] from;
  private @Nullable Algorithm algorithm;
  private boolean found;
  private boolean proves;

  /**
   * Takes the space and the meter that the algorithms work with.
   *
   * @param algorithms makes the search from a state, which it must not change
   */
  public SearchRun(Task task, Space space, Meter meter, Function<long[], Algorithm> algorithms) {
    this.space = space;
    this.algorithms = algorithms;
    this.meter = meter;
    from = new long[task.initial().wordCount()];
  }

  /** Says whether a path that the algorithm ends with is a cheapest one. */
  public SearchRun provingCheapest(boolean does) {
    proves = does;
    return this;
  }

  @Override
  public void start(StateView state) {
    cancel();
    state.copyWords(from, 0);
    found = false;
    meter.reset();
    meter.charge(WORK_OF_A_CALL);
    space.start(from);
  }

  @Override
  public Answer resume(Slice slice) {
    meter.enter(slice);
    Algorithm search = algorithm == null ? algorithms.apply(from) : algorithm;
    // After an exception the algorithm's memory may be half written, so it must not be pooled.
    algorithm = null;
    SearchEnd end;
    try {
      end = takeSteps(search, slice);
    } finally {
      share.release();
      meter.leave();
    }
    algorithm = search;
    Answer answer = answer(end);
    if (!Slice.isPause(answer)) {
      cancel();
    }
    return answer;
  }

  private SearchEnd takeSteps(Algorithm search, Slice slice) {
    long room = Math.min(slice.budget().bytes(), HeapShare.MAX_BYTES);
    SearchEnd end = null;
    while (end == null) {
      long bytes = meter.work() < TRIFLING_WORK && room > TRIFLING_BYTES ? 0 : search.bytes();
      if (bytes > room) {
        end = search.shed() ? null : new SearchEnd.Stopped(Limit.MEMORY);
      } else {
        share.claim(bytes, slice);
        Limit limit = meter.interruption();
        end = limit == null ? search.step() : new SearchEnd.Stopped(limit);
      }
    }
    return end;
  }

  private Answer answer(SearchEnd end) {
    if (end instanceof SearchEnd.Found path) {
      found = true;
      return solved(path.operators());
    }
    if (end instanceof SearchEnd.Stopped stop) {
      Optional<Answer.Solved> held = stop.isPause() ? Optional.empty() : settle();
      return held.isPresent() ? held.get() : new Answer.GaveUp(stop.limit(), meter.effort());
    }
    return space.isExact()
        ? new Answer.Unsolvable(SEARCHED, meter.effort())
        : new Answer.GaveUp(Limit.INCOMPLETE, meter.effort());
  }

  private Answer.Solved solved(IntList operators) {
    return new Answer.Solved(
        new Plan(space.steps(operators)), meter.effort(), found && proves && space.isExact());
  }

  /**
   * Returns whether the algorithm ran to its end with a plan, and was not cut short holding one.
   */
  public boolean hasFound() {
    return found;
  }

  @Override
  public Optional<Answer.Solved> settle() {
    return Optional.ofNullable(algorithm == null ? null : algorithm.best()).map(this::solved);
  }

  @Override
  public void cancel() {
    if (algorithm != null) {
      algorithm.release();
      algorithm = null;
    }
  }
}
