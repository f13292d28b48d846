package dev.replan.planning.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.SearchRun;
import dev.replan.planning.search.engine.Slice;
import dev.replan.planning.search.greedy.Diligence;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs {@code goap} on after its first plan, for ever cheaper ones. */
public final class Anytime {
  private Anytime() {}

  /**
   * How it ended.
   *
   * @param answer the best plan, or why there is none
   * @param isCheapest whether it proved that no plan is cheaper
   */
  public record Last(Answer answer, boolean isCheapest) {}

  /**
   * Searches until a plan is proved to be the cheapest, or the budget is spent.
   *
   * @param better hears of each plan that is cheaper than all before it, as soon as it is found
   */
  public static Last solve(Task task, State from, Budget budget, Consumer<Plan> better) {
    Slice slice = new Slice().open(budget);
    SearchRun run = GoapPlanner.newSearch(task, Diligence.ENDLESS, better);
    run.start(from);
    Answer answer = run.resume(slice);
    Optional<Answer.Solved> held = run.settle();
    run.cancel();
    return held.isPresent() ? new Last(held.get(), false) : new Last(answer, run.hasFound());
  }
}
