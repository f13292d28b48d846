package dev.replan.planning.search;

import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;

/** The planner {@code goap}. */
public final class GoapPlanner implements Planner {
  @Override
  public String name() {
    return "goap";
  }

  @Override
  public String description() {
    return "greedy forward search: fast, with short plans that need not be the cheapest";
  }

  @Override
  public boolean isRepeatable() {
    return true;
  }

  @Override
  public Solver prepare(Task task) {
    return new SearchSolver(task, source -> new StagedSearch(source, StagedSearch.PATIENCE));
  }
}
