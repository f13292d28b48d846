package dev.replan.planning.htn;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.StateView;
import dev.replan.planning.search.engine.Slice;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
    return begin(state, null, Decomposer.ANY_METHOD);
  }

  /** Begins a search that accepts only a branch of higher priority than the given one. */
  public HtnSearch startAbove(Branch rival, StateView state) {
    return startAbove(rival.traversal(), state);
  }

  /** Begins a search that accepts only a branch that outranks the given choices. */
  public HtnSearch startAbove(TraversalRecord rival, StateView state) {
    return begin(state, rival, Decomposer.ANY_METHOD);
  }

  /**
   * Begins a search through one method of the root alone.
   *
   * @param method its place in {@link Htn#methods}
   * @param rival the choices to outrank, if any, which begin with the same method
   */
  public HtnSearch startWith(int method, @Nullable TraversalRecord rival, StateView state) {
    return begin(state, rival, method);
  }

  /**
   * Makes searches go on to later methods where a branch meets a limit, for a caller that must have
   * some plan. {@link #limitsMet()} says whether a better one may exist.
   *
   * @param states the states that each GOAP goal may keep
   * @param evaluations the evaluations after which the whole search gives up
   */
  public HtnSearch passingLimits(long states, long evaluations) {
    decomposer.passLimits(states, evaluations);
    return this;
  }

  /** Gives one GOAP goal a state limit of its own in later searches. */
  public void limit(Condition goal, long states) {
    decomposer.limit(goal, states);
  }

  /** Returns the GOAP goals at which the latest search met a limit. */
  public List<Condition> goalsGivenUp() {
    return decomposer.goalsGivenUp();
  }

  /** Says where the latest search met a limit. */
  public List<String> limitsMet() {
    return decomposer.deadEnds().limits();
  }

  /** Says where the branches of the latest search failed. The text is empty if none did. */
  public String deadEnds() {
    return decomposer.deadEnds().describe();
  }

  /** Drops any search under way. */
  public void cancel() {
    decomposer.cancel();
    running = false;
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

  private HtnSearch begin(StateView state, @Nullable TraversalRecord rival, int method) {
    running = false;
    decomposer.start(state, rival, method);
    running = true;
    return this;
  }

  private Answer advance(Budget budget) {
    if (!running) {
      throw new IllegalStateException("no search is under way: call start first");
    }
    // A search that the user's code has thrown out of cannot go on.
    running = false;
    Answer answer = decomposer.resume(slice.open(budget));
    running = Slice.isPause(answer);
    return answer;
  }
}
