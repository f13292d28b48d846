package dev.replan.planning.agent;

import dev.replan.planning.Answer;
import dev.replan.planning.Condition;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.htn.Branch;
import dev.replan.planning.htn.Method;
import dev.replan.planning.htn.TraversalRecord;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plans again whenever something that the network reads changes. While the running branch works,
 * only one of higher priority replaces it. Once it fails, any branch does, the same one included.
 *
 * <p>While the full search is lengthy, or is left alone for having met a limit, quick searches
 * answer the news, so that one deep branch holds up neither an alarm nor a fallback.
 */
final class HtnDecider implements Decider {
  private final PreparedHtn prepared;
  private final AgentParts parts;
  private final Blackboard memory;
  private final Executor<?> executor;
  private final SearchLane full;
  private final SearchLane quick;

  private @Nullable TraversalRecord running;
  private List<String> methods = List.of();

  /** The GOAP goals that were too deep for the latest quick searches. */
  private List<Condition> deepGoals = List.of();

  private long backsOffUntil;
  private int giveUps;
  private int stalePlans;
  private boolean threw;

  HtnDecider(AgentParts parts, PreparedHtn prepared) {
    this.prepared = prepared;
    this.parts = parts;
    this.memory = parts.memory();
    this.executor = parts.executor();
    this.full = new SearchLane(prepared, parts.task());
    this.quick = new SearchLane(prepared, parts.task());
  }

  @Override
  public void observe() {
    Course course = executor.course();
    if (course != null && executor.isFinished()) {
      executor.drop();
      parts.listeners().achieved(course.purpose());
    }
    executor.abandonIfTargetLost();
    if (prepared.looksOutside()) {
      executor.doubt();
    }
    survey();
  }

  private void survey() {
    if (running != null && executor.course() == null) {
      running = null;
      restart();
    }
    boolean backingOff = memory.tick() < backsOffUntil;
    boolean canImprove = running == null || !running.isFirstChoice();
    full.look(canImprove && !backingOff, memory);
    quick.look(canImprove && (backingOff || hasLengthySearch()), memory);
  }

  /** A lengthy search outlasts the stopgaps that begin and end beside it. */
  private void restart() {
    quick.drop();
    if (!hasLengthySearch()) {
      full.drop();
    }
    full.dueAt = 0;
    quick.dueAt = 0;
  }

  @Override
  public boolean wantsTurn() {
    return executor.needsCheck() || wantsSearch();
  }

  private boolean wantsSearch() {
    return full.due
        || quick.due
        || quick.search != null
        || (full.search != null && !full.search.isLengthy());
  }

  @Override
  public double urgency() {
    return wantsSearch() || executor.isBlocked()
        ? prepared.urgencyIn(memory.state())
        : Double.NEGATIVE_INFINITY;
  }

  @Override
  public void think(Turn turn) {
    String flaw = executor.needsCheck() ? executor.check() : null;
    if (flaw != null) {
      executor.abandon(flaw);
      survey();
    }
    if (quick.due) {
      start(quick, turn);
    }
    if (quick.search != null) {
      advance(quick, quick.search, turn, full.search != null && full.search.mayAdvance(turn));
    }
    if (full.due) {
      start(full, turn);
      quick.searched.copy(full.searched);
      quick.dueAt = running == null ? memory.tick() + PATIENCE : SearchLane.NEVER;
    } else if (full.search != null && full.search.isShed() && full.search.mayAdvance(turn)) {
      start(full, turn);
    }
    if (full.search != null && full.search.mayAdvance(turn)) {
      advance(full, full.search, turn, false);
    }
  }

  private void start(SearchLane lane, Turn turn) {
    lane.start(newSearch(lane), memory.state());
    turn.beginSearch();
  }

  private BranchSearch newSearch(SearchLane lane) {
    BranchSearch search = new BranchSearch(parts, prepared.htn(), running, lane == quick);
    search.curtail(lane == quick ? deepGoals : List.of());
    return search;
  }

  private void advance(SearchLane lane, BranchSearch search, Turn turn, boolean halved) {
    Answer answer = search.advance(turn, halved, parts);
    if (answer == null) {
      return;
    }
    lane.drop();
    long retry = memory.tick() + parts.settings().retryTicks();
    boolean failed = answer instanceof Answer.Failed;
    if (failed || prepared.looksOutside()) {
      lane.dueAt = Math.min(lane.dueAt, failed && !threw ? 0 : retry);
    }
    threw = failed;
    Branch branch = search.found();
    boolean limited = !search.limitsMet().isEmpty();
    if (lane == full) {
      quick.drop();
      giveUps = limited && search.isLengthy() ? giveUps + 1 : 0;
      backsOffUntil = memory.tick() + parts.settings().backOff(giveUps);
      deepGoals = deepGoals.stream().filter(search.goalsGivenUp()::contains).toList();
      report(answer, search);
    } else {
      deepGoals =
          Stream.concat(deepGoals.stream(), search.goalsGivenUp().stream()).distinct().toList();
    }
    if (branch != null && !(lane == quick && limited && isAwaitingFullSearch())) {
      boolean usable = adopt(branch);
      lane.dueAt = usable ? lane.dueAt : 0;
      if (lane == full) {
        stalePlans = !usable && search.isLengthy() ? (stalePlans + 1) % STALE_PLANS : 0;
      }
    } else if (lane == full) {
      stalePlans = 0;
    }
  }

  private boolean isAwaitingFullSearch() {
    return stalePlans > 0 && full.search != null && !full.search.isShed();
  }

  private void report(Answer answer, BranchSearch search) {
    List<String> limits = search.limitsMet();
    String reason;
    if (answer instanceof Answer.Failed failed) {
      reason = "the planner failed: " + failed.reason();
    } else if (!limits.isEmpty()) {
      reason = GAVE_UP + ": " + String.join("; ", limits);
    } else if (answer instanceof Answer.Solved || running != null || search.hasRival()) {
      return;
    } else {
      reason = answer instanceof Answer.Unsolvable proof ? proof.reason() : GAVE_UP;
    }
    parts.listeners().noPlan(prepared.htn().toString(), () -> reason);
  }

  /** Takes up a branch unless the running one is as good. Returns false if it has gone stale. */
  private boolean adopt(Branch branch) {
    if (running != null && !branch.traversal().outranks(running)) {
      return true;
    }
    Course course = Course.along(branch);
    if (executor.findFlaw(course) != null
        || course.plan().steps().stream().anyMatch(parts.setbacks()::avoids)) {
      return false;
    }
    Course old = executor.course();
    if (old != null && !(old.purpose().equals(course.purpose()) && isRest(course))) {
      parts.listeners().interrupted(old.purpose(), course.purpose());
    }
    // A branch without steps ends at once, and the same facts would only give it again.
    running = course.steps().isEmpty() ? null : branch.traversal();
    methods = branch.methods();
    if (running == null) {
      executor.drop();
    } else {
      executor.follow(course);
    }
    parts.listeners().planned(course.purpose(), course.plan());
    return true;
  }

  private boolean isRest(Course course) {
    return course.plan().steps().equals(executor.rest());
  }

  @Override
  public boolean hasLengthySearch() {
    return full.search != null && full.search.isLengthy();
  }

  @Override
  public long leastCeiling() {
    return full.search != null && full.search.isLengthy() ? full.search.ceiling() : Long.MAX_VALUE;
  }

  @Override
  public double lengthyUrgency() {
    return 0;
  }

  @Override
  public void shedLengthySearches() {
    if (full.search != null) {
      full.search.shed();
    }
  }

  @Override
  public void noteSetbacks(boolean eased) {
    restart();
  }

  @Override
  public void planWith(Function<Task, Solver> solvers) {
    throw new IllegalStateException("an agent with an HTN has no goals for another planner");
  }

  @Override
  public void wake() {
    full.dueAt = 0;
    quick.dueAt = 0;
    backsOffUntil = 0;
  }

  @Override
  public void stop() {
    full.drop();
    quick.drop();
    full.due = false;
    quick.due = false;
    wake();
  }

  @Override
  public boolean isThinking() {
    return full.search != null || quick.search != null;
  }

  @Override
  public List<String> options() {
    return prepared.htn().methods().stream().map(Method::toString).toList();
  }

  @Override
  public String explain(int option) {
    return new MethodReasons(
            parts, prepared.htn(), executor.course() == null ? null : running, methods)
        .of(option);
  }

  @Override
  public void transfer(Archive archive) {
    running = BranchSearch.transfer(archive, running);
    methods = archive.list(methods, "", archive::text);
    deepGoals = prepared.transferGoals(archive, deepGoals);
    backsOffUntil = archive.number(backsOffUntil);
    giveUps = archive.integer(giveUps);
    stalePlans = archive.integer(stalePlans);
    threw = archive.flag(threw);
    full.transfer(archive, () -> newSearch(full));
    quick.transfer(archive, () -> newSearch(quick));
    executor.transfer(archive, prepared.transfer(archive, executor.course()));
  }
}
