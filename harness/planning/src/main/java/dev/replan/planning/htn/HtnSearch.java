package dev.replan.planning.htn;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.StateView;
import dev.replan.planning.goap.internal.Slice;
import java.util.Optional;

/**
 * A decomposition that can pause at a frame's budget. It is reusable, and belongs to one thread.
 */
public final class HtnSearch {
  private final Decomposer decomposer;
  private final Slice slice = new Slice();
  private boolean running;

  HtnSearch(Decomposer decomposer) {
    this.decomposer = decomposer;
  }

  /** Plans in one go. */
  public Answer plan(StateView state) {
    return start(state).advance(Budget.unlimited());
  }

  /** Drops any search under way, and begins one from a copy of this state. */
  public HtnSearch start(StateView state) {
    decomposer.start(state, null);
    running = true;
    return this;
  }

  /** Begins a search that accepts only a branch of higher priority than the given one. */
  public HtnSearch startAbove(Branch rival, StateView state) {
    decomposer.start(state, rival);
    running = true;
    return this;
  }

  /**
   * Searches on until the budget is spent. Each method or action tried counts as an evaluation.
   *
   * @return the answer, whose effort covers all slices, or nothing if the search has paused
   * @throws IllegalStateException if no search is under way
   */
  public Optional<Answer> resume(Budget budget) {
    Answer answer = advance(budget);
    return running ? Optional.empty() : Optional.of(answer);
  }

  /** Returns the evaluations of the latest search so far. */
  public long evaluations() {
    return decomposer.evaluations();
  }

  /**
   * Returns how the latest search came to its plan.
   *
   * @throws IllegalStateException if it has found none
   */
  public Branch branch() {
    return decomposer.branch();
  }

  /** Keeps an action out of later plans, or lets it in again. */
  public void avoid(Action action, boolean avoided) {
    decomposer.avoid(action, avoided);
  }

  private Answer advance(Budget budget) {
    if (!running) {
      throw new IllegalStateException("no search is under way: call start first");
    }
    Answer answer = decomposer.resume(slice.open(budget));
    running = Slice.isPause(answer);
    return answer;
  }
}
