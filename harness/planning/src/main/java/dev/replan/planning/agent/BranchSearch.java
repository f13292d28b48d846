package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.State;
import dev.replan.planning.goap.Goap;
import dev.replan.planning.htn.Branch;
import dev.replan.planning.htn.Htn;
import dev.replan.planning.htn.HtnSearch;
import dev.replan.planning.htn.TraversalRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A decomposition for an agent. An agent needs some plan, so this goes on past branches that meet a
 * limit, and the agent reports them.
 */
final class BranchSearch extends SlicedSearch {
  private static final long QUICK_EVALUATIONS = 10 * LENGTHY;

  /** The states for a goal that was too deep before, which do if it has come near meanwhile. */
  private static final long STATES_FOR_DEEP_GOAL = 16;

  private final HtnSearch search;
  private final boolean quick;
  private @Nullable TraversalRecord rival;
  private @Nullable Branch found;

  /** A quick search has low limits, and serves while a full one is out of reach. */
  BranchSearch(AgentParts parts, Htn htn, @Nullable TraversalRecord rival, boolean quick) {
    super(parts);
    this.search = newSearch(htn, quick);
    this.quick = quick;
    this.rival = rival;
  }

  static HtnSearch newSearch(Htn htn, boolean quick) {
    return quick
        ? htn.newSearch().passingLimits(LENGTHY, QUICK_EVALUATIONS)
        : htn.newSearch().passingLimits(Goap.DEFAULT_STATE_LIMIT, Htn.EVALUATION_LIMIT);
  }

  static @Nullable TraversalRecord transfer(Archive archive, @Nullable TraversalRecord traversal) {
    List<Integer> ranks =
        archive.list(traversal == null ? List.of() : traversal.ranks(), 0, archive::integer);
    return ranks.isEmpty() ? null : new TraversalRecord(ranks);
  }

  @Override
  void transfer(Archive archive) {
    super.transfer(archive);
    rival = transfer(archive, rival);
  }

  @Override
  void begin(State start, List<Action> barred) {
    barred.forEach(action -> search.avoid(action, true));
    if (rival == null) {
      search.start(start);
    } else {
      search.startAbove(rival, start);
    }
  }

  @Override
  @Nullable Answer resume(Budget budget) {
    Answer answer = search.resume(budget).orElse(null);
    found = answer instanceof Answer.Solved ? search.branch() : null;
    return answer;
  }

  @Override
  long made() {
    return search.evaluations();
  }

  @Override
  void cancel() {
    search.cancel();
  }

  @Override
  boolean isBounded() {
    return quick;
  }

  void curtail(List<Condition> deepGoals) {
    deepGoals.forEach(goal -> search.limit(goal, STATES_FOR_DEEP_GOAL));
  }

  List<Condition> goalsGivenUp() {
    return search.goalsGivenUp();
  }

  boolean hasRival() {
    return rival != null;
  }

  @Nullable Branch found() {
    return found;
  }

  List<String> limitsMet() {
    return search.limitsMet();
  }
}
