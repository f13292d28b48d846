package dev.replan.planning.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Search} a solver that outlives a full heap. */
final class SearchSolver implements Solver {
  private final Task task;
  private final Function<Task, Search> factory;
  private final long[] start;
  private @Nullable Search search;

  SearchSolver(Task task, Function<Task, Search> factory) {
    this.task = task;
    this.factory = factory;
    start = new long[task.initial().wordCount()];
    try {
      search = factory.apply(task);
    } catch (OutOfMemoryError e) {
      // The first call tries again, and has an answer in which to say what happened.
      search = null;
    }
  }

  @Override
  public Answer solve(State from, Budget budget) {
    if (from.wordCount() != start.length) {
      throw new IllegalArgumentException("the state does not belong to " + task);
    }
    from.copyWords(start, 0);
    Meter meter = new Meter(budget);
    try {
      if (search == null) {
        search = factory.apply(task);
      }
      return search.run(start, meter);
    } catch (OutOfMemoryError e) {
      // The meter cannot see what else fills the heap. Scratch arrays may be half written by now.
      search = null;
      return meter.gaveUp(Answer.Limit.MEMORY);
    } finally {
      meter.release();
    }
  }

  @Override
  public void forget() {
    if (search != null) {
      search.forget();
    }
  }
}
