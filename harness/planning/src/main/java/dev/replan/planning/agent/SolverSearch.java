package dev.replan.planning.agent;

import dev.replan.planning.Answer;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Resumable;
import dev.replan.planning.goap.internal.Slice;

/** Lets an agent use any planner. A solver cannot pause, so running out of budget is final. */
final class SolverSearch implements Resumable {
  private final Task task;
  private final Solver solver;
  private State from;

  SolverSearch(Task task, Solver solver) {
    this.task = task;
    this.solver = solver;
    this.from = task.initial();
  }

  @Override
  public void start(StateView state) {
    from = state.snapshot();
  }

  @Override
  public Answer resume(Slice slice) {
    Answer answer = solver.solve(from, slice.budget());
    slice.spend(answer.effort().evaluations());
    String flaw =
        answer instanceof Answer.Solved solved
            ? solved.plan().findFlaw(task, from).orElse(null)
            : null;
    if (flaw != null) {
      return new Answer.Failed("its plan is invalid: " + flaw, answer.effort());
    }
    return Slice.isPause(answer)
        ? new Answer.GaveUp(Answer.Limit.INCOMPLETE, answer.effort())
        : answer;
  }

  void close() {
    solver.close();
  }
}
