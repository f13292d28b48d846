package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Explanation;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One agent's dealings with one goal: its search, and its rest after a search without a plan. */
final class Pursuit {
  private static final String AVOIDING = "every plan uses an action that has just failed";
  private static final long FOR_EVER = Long.MAX_VALUE;

  /** How the latest search came to leave the agent without a plan. */
  private enum Miss {
    NONE,
    UNSOLVABLE,
    GAVE_UP,
    FAILED,
    STALE
  }

  private final int index;
  private final PreparedGoal prepared;
  private final AgentParts parts;
  private final Watch searched;
  private @Nullable OutsideSolver outside;
  private @Nullable GoalSearch search;

  /** A plan that took long to find, and waits while a goal of higher priority runs. */
  private List<Action> shelved = List.of();

  /** Whether the latest plan took so long to find that it is kept through an interruption. */
  private boolean precious;

  private long overdueAt;
  private long restsUntil;
  private long backsOffUntil;
  private int giveUps;
  private int stalePlans;
  private Miss miss = Miss.NONE;
  private String failure = "";

  Pursuit(int index, PreparedGoal prepared, AgentParts parts) {
    this.index = index;
    this.prepared = prepared;
    this.parts = parts;
    this.searched = new Watch(prepared.model().facts(), prepared.code(), prepared.task().initial());
  }

  int index() {
    return index;
  }

  Goal goal() {
    return prepared.goal();
  }

  PreparedGoal prepared() {
    return prepared;
  }

  /** Returns whether the goal is worth a search, or has one. */
  boolean isDue(StateView state) {
    long tick = parts.memory().tick();
    return search != null
        || !shelved.isEmpty()
        || (tick >= backsOffUntil && (tick >= restsUntil || searched.seesChange(state)));
  }

  /** Returns whether time alone may make the goal due. */
  boolean waitsForTime() {
    long tick = parts.memory().tick();
    return tick < backsOffUntil || (tick < restsUntil && restsUntil != FOR_EVER);
  }

  @Nullable GoalSearch search() {
    return search;
  }

  long ceiling() {
    return search == null ? SlicedSearch.LENGTHY : search.ceiling();
  }

  long paid() {
    return search == null ? 0 : search.paid();
  }

  boolean isLengthy() {
    return search != null && search.isLengthy();
  }

  /** Returns whether the latest search has gone on for longer than an agent waits. */
  boolean isOverdue() {
    return parts.memory().tick() >= overdueAt;
  }

  /** Returns whether lower goals may go ahead while this one's search goes on. */
  boolean isSetAside() {
    return search != null && isOverdue() && (stalePlans == 0 || search.isShed());
  }

  boolean hasMissed() {
    return miss != Miss.NONE;
  }

  /** Starts or continues the search, and returns its answer or null. */
  @Nullable Answer advance(Turn turn, boolean halved) {
    if (!shelved.isEmpty()) {
      Plan plan = new Plan(shelved);
      shelved = List.of();
      return new Answer.Solved(plan, Effort.NONE);
    }
    if (search == null || search.isShed()) {
      searched.mark(parts.memory().state());
      restsUntil = 0;
      if (outside != null) {
        overdueAt = FOR_EVER;
        return outside.solve(turn, parts);
      }
      if (search == null) {
        overdueAt = parts.memory().tick() + (giveUps > 0 ? 1 : Decider.PATIENCE);
      }
      GoalSearch fresh = new GoalSearch(parts, prepared, turn.searches());
      fresh.replace(search);
      search = fresh;
      turn.beginSearch();
    }
    return search.advance(turn, halved, parts);
  }

  boolean hasShelvedPlan() {
    return !shelved.isEmpty();
  }

  void noteInterrupted(List<Action> rest) {
    drop();
    shelved = precious ? List.copyOf(rest) : List.of();
  }

  void noteAdopted(boolean fromShelf) {
    precious = fromShelf || (isLengthy() && isOverdue());
    drop();
    miss = Miss.NONE;
    giveUps = 0;
    stalePlans = 0;
  }

  void shelve(Plan plan) {
    drop();
    shelved = plan.steps();
  }

  /** Notes an answer that gave no plan to follow, and returns whether it holds for the present. */
  boolean noteMissed(Answer answer) {
    long tick = parts.memory().tick();
    boolean costly = answer instanceof Answer.GaveUp && isLengthy();
    boolean threw = answer instanceof Answer.Failed && outside == null;
    boolean overtaken =
        searched.seesChange(parts.memory().state())
            || (search != null && !search.avoided().equals(parts.setbacks().avoided()));
    boolean again = miss == Miss.FAILED;
    drop();
    miss = classify(answer);
    failure = answer instanceof Answer.Failed failed ? failed.reason() : "";
    stalePlans = miss == Miss.STALE && isOverdue() ? (stalePlans + 1) % Decider.STALE_PLANS : 0;
    giveUps = costly ? giveUps + 1 : 0;
    backsOffUntil = tick + parts.settings().backOff(giveUps);
    if (overtaken) {
      return costly;
    }
    // The same facts give the same answer, unless code or a planner of unknown habits had a say.
    boolean repeatable = !prepared.looksOutside() && outside == null && !threw;
    restsUntil =
        repeatable ? FOR_EVER : tick + (threw && !again ? 1 : parts.settings().retryTicks());
    return true;
  }

  private static Miss classify(Answer answer) {
    if (answer instanceof Answer.Unsolvable) {
      return Miss.UNSOLVABLE;
    }
    if (answer instanceof Answer.GaveUp) {
      return Miss.GAVE_UP;
    }
    return answer instanceof Answer.Failed ? Miss.FAILED : Miss.STALE;
  }

  /** Returns why the latest search left the agent without a plan. */
  Supplier<String> reason() {
    if (miss == Miss.UNSOLVABLE) {
      State from = searched.marked().snapshot();
      return () -> Explanation.of(prepared.task(), from).orElse(AVOIDING);
    }
    String text =
        switch (miss) {
          case FAILED -> "the planner failed: " + failure;
          case GAVE_UP -> Decider.GAVE_UP;
          default -> "its plan cannot be followed now";
        };
    return () -> text;
  }

  void wake() {
    restsUntil = 0;
  }

  void endBackOff() {
    backsOffUntil = 0;
  }

  void planWith(Function<Task, Solver> solvers) {
    outside = new OutsideSolver(prepared.task(), solvers);
  }

  /** Drops the search under way, and any plan that is kept for later. */
  void drop() {
    if (search != null) {
      search.drop();
      search = null;
    }
    shelved = List.of();
  }

  void release() {
    drop();
    if (outside != null) {
      outside.close();
    }
  }

  void transfer(Archive archive) {
    searched.transfer(archive);
    if (archive.flag(search != null)) {
      search = search == null ? new GoalSearch(parts, prepared, 0) : search;
      search.transfer(archive);
    }
    shelved = archive.actions(shelved);
    precious = archive.flag(precious);
    overdueAt = archive.number(overdueAt);
    restsUntil = archive.number(restsUntil);
    backsOffUntil = archive.number(backsOffUntil);
    giveUps = archive.integer(giveUps);
    stalePlans = archive.integer(stalePlans);
    miss = Miss.valueOf(archive.text(miss.name()));
    failure = archive.text(failure);
  }
}
