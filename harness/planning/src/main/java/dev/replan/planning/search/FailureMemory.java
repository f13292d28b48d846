package dev.replan.planning.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.search.engine.Dominance;
import org.jspecify.annotations.Nullable;

/** Answers at once from a state that is no better than the last one from which a solver failed. */
final class FailureMemory implements Solver {
  private static final int WORK_OF_RECALL = 50;

  private final Solver solver;
  private final Dominance dominance;
  private final long[] start;
  private final long[] failedStart;
  private @Nullable Answer failure;

  FailureMemory(Solver solver, Dominance dominance, int words) {
    this.solver = solver;
    this.dominance = dominance;
    start = new long[words];
    failedStart = new long[words];
  }

  @Override
  public Answer solve(State from, Budget budget) {
    if (failure != null && from.wordCount() == start.length) {
      from.copyWords(start, 0);
      if (dominance.covers(failedStart, 0, start, 0)) {
        Effort effort = new Effort(0, 0, WORK_OF_RECALL + start.length);
        if (failure instanceof Answer.Unsolvable proof) {
          return new Answer.Unsolvable(proof.reason(), effort);
        }
        if (budget.evaluations() <= failure.effort().evaluations()) {
          return new Answer.GaveUp(Limit.EVALUATIONS, effort);
        }
      }
    }
    Answer answer = solver.solve(from, budget);
    if (answer instanceof Answer.Unsolvable
        || (answer instanceof Answer.GaveUp stop && stop.limit() == Limit.EVALUATIONS)) {
      failure = answer;
      from.copyWords(failedStart, 0);
    }
    return answer;
  }

  @Override
  public void forget() {
    failure = null;
  }
}
