package dev.replan.planning.agent;

import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets an agent use any planner. A solver cannot pause, so running out of budget is final. */
final class OutsideSolver {
  private final Task task;
  private final Function<Task, Solver> solvers;
  private @Nullable Solver solver;

  OutsideSolver(Task task, Function<Task, Solver> solvers) {
    this.task = task;
    this.solvers = solvers;
  }

  Answer solve(Turn turn, AgentParts parts) {
    turn.beginSearch();
    turn.endSearch();
    State from = parts.memory().state().snapshot();
    try {
      if (solver == null) {
        solver = solvers.apply(task);
      }
      Answer answer = solver.solve(from, turn.whole());
      turn.spend(answer.effort().evaluations());
      turn.charge(answer.effort().work());
      String flaw =
          answer instanceof Answer.Solved solved
              ? solved.plan().findFlaw(task, from).orElse(null)
              : null;
      return flaw == null
          ? answer
          : new Answer.Failed("its plan is invalid: " + flaw, answer.effort());
    } catch (OutOfMemoryError full) {
      close();
      return new Answer.GaveUp(Answer.Limit.MEMORY, Effort.NONE);
    } catch (Throwable thrown) {
      parts.mishaps().add(thrown);
      return new Answer.Failed("it threw " + thrown, Effort.NONE);
    }
  }

  void close() {
    Solver closing = solver;
    solver = null;
    if (closing != null) {
      closing.close();
    }
  }
}
