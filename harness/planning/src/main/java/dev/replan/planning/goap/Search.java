package dev.replan.planning.goap;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.MutableState;
import dev.replan.planning.Plan;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Explanation;
import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.engine.Slice;
import java.util.Optional;
import java.util.function.BiFunction;

/** A search that can pause at a frame's budget. It is reusable, and belongs to one thread. */
public final class Search {
  private final Task task;
  private final Resumable search;
  private final MutableState from;
  private final Slice slice = new Slice();
  private boolean running;

  Search(Task task, Resumable search) {
    this.task = task;
    this.search = search;
    this.from = task.initial().mutableCopy();
  }

  /** Plans in one go. */
  public Answer plan(StateView state) {
    return start(state).advance(Budget.unlimited(), Explanation::of);
  }

  /** Drops any search under way, and begins one from a copy of this state. */
  public Search start(StateView state) {
    if (state.wordCount() != from.wordCount()) {
      throw new IllegalArgumentException("this state belongs to another task than " + task);
    }
    from.load(state);
    task.derive(from);
    search.start(from);
    running = true;
    return this;
  }

  /**
   * Searches on until the budget is spent. Slices end in the same plan as one call would. To spare
   * the frame, less work goes into the reason for no plan than {@link NoPlan#explain} spends.
   *
   * @return the answer, whose effort covers all slices, or nothing if the search has paused
   * @throws IllegalStateException if no search is under way
   */
  public Optional<Answer> resume(Budget budget) {
    Answer answer = advance(budget, Explanation::briefly);
    return running ? Optional.empty() : Optional.of(answer);
  }

  /**
   * Returns the plan that a paused search holds while it looks for a cheaper one, for a caller that
   * can wait no longer. The search is not disturbed.
   */
  public Optional<Plan> bestSoFar() {
    return search.settle().map(Answer.Solved::plan);
  }

  /** Drops any search under way, and gives its memory back. */
  public void cancel() {
    running = false;
    search.cancel();
  }

  private Answer advance(Budget budget, BiFunction<Task, StateView, Optional<String>> explainer) {
    if (!running) {
      throw new IllegalStateException("no search is under way: call start first");
    }
    // An exception from the game's own code ends the search.
    running = false;
    Answer answer = search.resume(slice.open(budget));
    running = Slice.isPause(answer);
    return answer instanceof Answer.Unsolvable proof
        ? new Answer.Unsolvable(explainer.apply(task, from).orElse(proof.reason()), answer.effort())
        : answer;
  }
}
