package dev.replan.benchmarks;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;

/** One question to {@code goap}, with a solver that is prepared for it. */
record Call(String name, Task task, Solver solver, State from, Budget budget) {
  /** Asks afresh: a solver that remembered the last failure would have nothing to do. */
  Answer run() {
    solver.forget();
    return solver.solve(from, budget);
  }
}
