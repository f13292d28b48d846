package dev.replan.planning.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.engine.Slice;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives a search the whole budget of a call as one slice. It outlives a full heap. */
public final class SearchSolver implements Solver {
  private final Task task;
  private final Function<Task, Resumable> factory;
  private final Slice slice = new Slice();
  private @Nullable Resumable search;

  public SearchSolver(Task task, Function<Task, Resumable> factory) {
    this.task = task;
    this.factory = factory;
    try {
      search = factory.apply(task);
    } catch (OutOfMemoryError e) {
      // The first call tries again, and has an answer in which to say what happened.
      search = null;
    }
  }

  @Override
  public Answer solve(State from, Budget budget) {
    if (from.wordCount() != task.initial().wordCount()) {
      throw new IllegalArgumentException("the state does not belong to " + task);
    }
    slice.open(budget).readClock();
    try {
      if (search == null) {
        search = factory.apply(task);
      }
      return run(search, from);
    } catch (OutOfMemoryError e) {
      // A search cannot see what else fills the heap. Scratch arrays may be half written by now.
      search = null;
      return new Answer.GaveUp(Answer.Limit.MEMORY, new Effort(slice.spent(), 0));
    }
  }

  private Answer run(Resumable running, State from) {
    running.start(from);
    Answer answer = running.resume(slice);
    Optional<Answer.Solved> held = running.settle();
    running.cancel();
    if (held.isPresent()) {
      return held.get();
    }
    return answer;
  }
}
