package dev.replan.planning.agent;

import dev.replan.planning.Budget;

/** What one agent may spend on thinking just now, and the count of all that it has spent. */
final class Turn {
  private static final long UNLIMITED = Long.MAX_VALUE;

  private Budget whole = Budget.unlimited();
  private long evaluationsLeft;
  private long nanos;
  private long openedAt;
  private long reach;
  private boolean mayRunAhead;
  private boolean endedSearch;
  private long searches;
  private long evaluations;
  private long work;

  /** Opens the turn of an agent that has a budget to itself. */
  void openAlone(Budget budget) {
    open(budget, budget.evaluations(), budget.nanos(), UNLIMITED);
    mayRunAhead = true;
  }

  /** Opens a turn on part of a crowd's budget. */
  void open(Budget budget, long evaluationLimit, long nanoLimit, long searchLimit) {
    whole = budget;
    evaluationsLeft = evaluationLimit;
    nanos = nanoLimit;
    openedAt = nanos == UNLIMITED ? 0 : System.nanoTime();
    reach = searchLimit;
    mayRunAhead = false;
    endedSearch = false;
  }

  /** Returns the budget of the whole tick. */
  Budget whole() {
    return whole;
  }

  long evaluationsLeft() {
    return evaluationsLeft;
  }

  long nanosLeft() {
    return nanos == UNLIMITED ? UNLIMITED : Math.max(0, nanos - (System.nanoTime() - openedAt));
  }

  /** Returns the evaluations, counted from its start, up to which any one search may go. */
  long reach() {
    return reach;
  }

  /** A crowd bounds the memory of its searches itself, and so needs no {@link PausedMemory}. */
  boolean mayRunAhead() {
    return mayRunAhead;
  }

  void spend(long made) {
    evaluations += made;
    if (evaluationsLeft != UNLIMITED) {
      evaluationsLeft = Math.max(0, evaluationsLeft - made);
    }
  }

  void charge(long units) {
    work += units;
  }

  long work() {
    return work;
  }

  void beginSearch() {
    searches++;
  }

  void endSearch() {
    endedSearch = true;
  }

  boolean endedSearch() {
    return endedSearch;
  }

  long searches() {
    return searches;
  }

  long evaluations() {
    return evaluations;
  }

  void transfer(Archive archive) {
    searches = archive.number(searches);
    evaluations = archive.number(evaluations);
    work = archive.number(work);
  }
}
