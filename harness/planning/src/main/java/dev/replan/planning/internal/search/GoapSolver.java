package dev.replan.planning.internal.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import org.jspecify.annotations.Nullable;

/** Answers calls on one task with greedy search. */
final class GoapSolver implements Solver {
  private final Dominance dominance;
  private final GreedySearch search;
  private final long[] start;
  private final long[] failedStart;
  private @Nullable Answer failure;

  GoapSolver(Task task) {
    Flags flags = new Flags(task);
    dominance = new Dominance(task, flags, false);
    RelaxedPlan heuristic = new RelaxedPlan(Relaxer.relax(task, flags), task.actions().size());
    search = new GreedySearch(new Transitions(task, flags), heuristic, dominance, flags.words);
    start = new long[flags.words];
    failedStart = new long[flags.words];
  }

  @Override
  public Answer solve(State from, Budget budget) {
    from.copyWords(start, 0);
    if (failure != null && dominance.covers(failedStart, 0, start, 0)) {
      if (failure instanceof Answer.Unsolvable proof) {
        return new Answer.Unsolvable(proof.reason(), Effort.NONE);
      }
      if (budget.evaluations() <= failure.effort().evaluations()) {
        return new Answer.GaveUp(Answer.Limit.EVALUATIONS, Effort.NONE);
      }
    }
    Answer answer = search.run(start, new Meter(budget));
    if (!dominance.isProcedural()
        && (answer instanceof Answer.Unsolvable
            || (answer instanceof Answer.GaveUp stop
                && stop.limit() == Answer.Limit.EVALUATIONS))) {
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
