package dev.replan.planning.agent;

import dev.replan.planning.Answer;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Explanation;
import dev.replan.planning.goap.internal.Prices;
import dev.replan.planning.goap.internal.Resumable;
import dev.replan.planning.goap.internal.Slice;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One agent's dealings with one goal: its search, and its rest after a search without a plan. */
final class Pursuit {
  private static final String AVOIDING = "every plan uses an action that has just failed";

  private final PreparedGoal prepared;
  private final Settings settings;
  private final Prices prices;
  private final Watch searched;
  private final Watch reviewed;
  private @Nullable Resumable search;
  private @Nullable Function<Task, Solver> solvers;
  private long restsUntil;

  Pursuit(PreparedGoal prepared, Settings settings, Prices prices) {
    this.prepared = prepared;
    this.settings = settings;
    this.prices = prices;
    this.searched = new Watch(prepared.model().facts(), prepared.task().initial());
    this.reviewed = new Watch(prepared.model().facts(), prepared.task().initial());
  }

  Goal goal() {
    return prepared.goal();
  }

  PreparedGoal prepared() {
    return prepared;
  }

  /** Returns whether the goal matters, is unmet, and is worth a search. */
  boolean isOpen(StateView state, long tick) {
    return goal().relevance().holds(state)
        && !goal().condition().holds(state)
        && (tick >= restsUntil || hasNewsSinceSearch(state));
  }

  boolean hasNewsSinceSearch(StateView state) {
    return searched.seesChange(state);
  }

  /** Returns whether a fact that matters to the goal has changed since this was last asked. */
  boolean takeNews(StateView state) {
    boolean news = reviewed.seesChange(state);
    reviewed.mark(state);
    return news;
  }

  void start(StateView state) {
    searched.mark(state);
    restsUntil = 0;
    search().start(state);
  }

  Answer resume(Slice slice) {
    return search().resume(slice);
  }

  /** The same facts give the same answer, unless code or a planner of unknown habits had a say. */
  void rest(long tick) {
    boolean repeatable = !prepared.looksOutside() && !plansElsewhere();
    restsUntil = repeatable ? Long.MAX_VALUE : tick + settings.retryTicks();
  }

  void wake() {
    restsUntil = 0;
  }

  void planWith(Function<Task, Solver> others) {
    solvers = others;
  }

  boolean plansElsewhere() {
    return solvers != null;
  }

  void release() {
    if (search instanceof SolverSearch outside) {
      outside.close();
    }
    search = null;
  }

  /** Returns the reason for an answer that gave the agent no plan to follow. */
  Supplier<String> reason(Answer answer) {
    if (answer instanceof Answer.Unsolvable) {
      State from = searched.marked().snapshot();
      return () -> Explanation.of(prepared.task(), from).orElse(AVOIDING);
    }
    if (answer instanceof Answer.Failed failed) {
      return () -> "the planner failed: " + failed.reason();
    }
    return () ->
        answer instanceof Answer.GaveUp ? Policy.GAVE_UP : "its plan cannot be followed now";
  }

  private Resumable search() {
    if (search == null) {
      search =
          solvers == null
              ? prepared.model().newSearch(prices, 1, settings.stateLimit())
              : new SolverSearch(prepared.task(), solvers.apply(prepared.task()));
    }
    return search;
  }
}
