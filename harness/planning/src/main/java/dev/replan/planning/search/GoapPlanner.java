package dev.replan.planning.search;

import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.search.crafting.Cookbook;
import dev.replan.planning.search.crafting.CraftingSearch;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.engine.SearchRun;
import dev.replan.planning.search.greedy.CompiledTask;
import dev.replan.planning.search.greedy.Diligence;
import dev.replan.planning.search.greedy.Refinement;
import dev.replan.planning.search.greedy.Repertoire;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.Flags;
import dev.replan.planning.search.space.Polarity;
import java.util.function.Consumer;
import java.util.function.Function;

/** The planner {@code goap}. */
public final class GoapPlanner implements PausingPlanner {
  private final Diligence diligence;

  public GoapPlanner() {
    this(Diligence.HURRIED);
  }

  private GoapPlanner(Diligence diligence) {
    this.diligence = diligence;
  }

  /** Returns this planner for a task that was read for one call, with time for a cheaper plan. */
  public GoapPlanner forOneCall() {
    return new GoapPlanner(Diligence.ONE_CALL);
  }

  @Override
  public String name() {
    return "goap";
  }

  @Override
  public String description() {
    return "greedy forward search: fast, with short plans that need not be the cheapest";
  }

  @Override
  public Resumable newSearch(Task task) {
    return newSearch(task, diligence, plan -> {});
  }

  /**
   * The listener hears of the plan that the search sets out to improve, and of each cheaper one.
   */
  static SearchRun newSearch(Task task, Diligence diligence, Consumer<Plan> listener) {
    Meter meter = new Meter();
    Repertoire searches = new Repertoire(CompiledTask.of(task), meter);
    Function<long[], Algorithm> anyPlan =
        Cookbook.forGreedySearch(task)
            .map(book -> CraftingSearch.before(searches::anyPlan, book, searches.space(), meter))
            .orElse(searches::anyPlan);
    Consumer<IntList> better = steps -> listener.accept(new Plan(searches.space().steps(steps)));
    return new SearchRun(
        task,
        searches.space(),
        meter,
        start -> new Refinement(anyPlan.apply(start), searches, diligence, better, meter, start));
  }

  @Override
  public Solver prepare(Task task) {
    Solver solver = new SearchSolver(task, this::newSearch);
    if (diligence == Diligence.ONE_CALL) {
      return solver;
    }
    Polarity polarity = new Polarity(task, new Flags(task));
    return polarity.isProcedural()
        ? solver
        : new FailureMemory(solver, polarity.dominance(), task.initial().wordCount());
  }
}
