package dev.replan.planning.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Plan;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.SearchRun;
import dev.replan.planning.search.greedy.Diligence;
import java.util.function.Consumer;

/** The planner {@code goap}, run on after its first plan until the budget is spent. */
public final class Anytime implements Planner {
  private final Consumer<Plan> better;
  private final Runnable proved;

  /**
   * Makes a planner that answers with the best plan that it has when it ends.
   *
   * @param better hears of each plan that is cheaper than all before it, as soon as it is found
   * @param proved is run if the search ends because no plan is cheaper than its last
   */
  public Anytime(Consumer<Plan> better, Runnable proved) {
    this.better = better;
    this.proved = proved;
  }

  @Override
  public String name() {
    return "goap";
  }

  @Override
  public Solver prepare(Task task) {
    return Refusals.orFailure(() -> improving(task));
  }

  private Solver improving(Task task) {
    Refusals.requireNoGain(task);
    SearchRun run = GoapPlanner.newSearch(task, Diligence.ENDLESS, better);
    Solver solver = new SearchSolver(task, same -> run);
    return (from, budget) -> {
      Answer answer = solver.solve(from, budget);
      if (run.hasFound()) {
        proved.run();
      }
      return answer;
    };
  }
}
