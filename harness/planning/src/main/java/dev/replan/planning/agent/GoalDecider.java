package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pursues the open goal of highest priority. A plan runs on while a search for another pauses. */
final class GoalDecider implements Decider {
  private static final long UNSETTLED = -1;
  private static final int NONE = -1;

  private final AgentParts parts;
  private final Blackboard memory;
  private final Executor<?> executor;
  private final Pursuit[] pursuits;
  private final GoalRanking ranking;
  private final PlanReview review;
  private final Watch replanOn;

  private @Nullable Pursuit running;

  /** Whether a search is due for a cheaper plan than the running one. */
  private boolean reconsidering;

  private boolean followsFacts;
  private long rearmedAt;

  /** The blackboard's revision at which there was last nothing to decide. */
  private long settledAt = UNSETTLED;

  GoalDecider(AgentParts parts, List<PreparedGoal> goals) {
    this.parts = parts;
    this.memory = parts.memory();
    this.executor = parts.executor();
    this.pursuits = new Pursuit[goals.size()];
    Arrays.setAll(pursuits, i -> new Pursuit(i, goals.get(i), parts));
    this.ranking = new GoalRanking(pursuits, parts);
    this.review = new PlanReview(parts);
    this.replanOn = new Watch(parts.settings().replanOn(), List.of(), parts.task().initial());
    this.followsFacts = goals.stream().allMatch(PreparedGoal::followsFacts);
  }

  /** Most ticks bring no news. In a crowd, looking at the goals anyway costs a cache miss each. */
  @Override
  public void observe() {
    long revision = memory.revision();
    if (revision == settledAt) {
      return;
    }
    settledAt = UNSETTLED;
    Course course = executor.course();
    if (running != null && course != null) {
      if (running.prepared().looksOutside()) {
        executor.doubt();
      }
      review.endIfOver(running.goal(), course);
    }
    survey();
    if (ranking.first() == null) {
      ranking.endRound();
    }
    if (followsFacts && memory.revision() == revision && isQuiet()) {
      settledAt = revision;
    }
  }

  private boolean isQuiet() {
    for (Pursuit pursuit : pursuits) {
      if (pursuit.waitsForTime()) {
        return false;
      }
    }
    return !wantsTurn() && !isThinking();
  }

  private void survey() {
    if (executor.course() == null) {
      Pursuit ended = running;
      if (running != null) {
        running.drop();
        running = null;
      }
      ranking.commitment().clear();
      rearm(ended);
    }
    reconsidering |= replanOn.seesChange(memory.state());
    replanOn.mark(memory.state());
    ranking.update(running, reconsidering);
  }

  private void rearm(@Nullable Pursuit ended) {
    if (rearmedAt == memory.tick()) {
      return;
    }
    rearmedAt = memory.tick();
    for (Pursuit pursuit : pursuits) {
      try {
        PreparedGoal goal = pursuit.prepared();
        if (goal.isSpent(memory.state()) && (pursuit == ended || !ranking.isOwed(pursuit))) {
          goal.rearm(memory);
        }
      } catch (Throwable thrown) {
        parts.mishaps().add(thrown);
      }
    }
  }

  @Override
  public boolean wantsTurn() {
    if (settledAt == memory.revision()) {
      return false;
    }
    Pursuit first = ranking.first();
    return executor.needsCheck()
        || (first != null && !first.isLengthy())
        || ranking.firstSetAside(SlicedSearch.LENGTHY) != null;
  }

  @Override
  public double urgency() {
    Pursuit first = ranking.first();
    if (first != null && !first.isLengthy()) {
      return ranking.priority(first);
    }
    return running != null && executor.isBlocked()
        ? ranking.priority(running)
        : Double.NEGATIVE_INFINITY;
  }

  @Override
  public void think(Turn turn) {
    Course course = executor.course();
    if (running != null && course != null && executor.needsCheck()) {
      review.heal(running.prepared(), course);
    }
    if (running != null && executor.course() == null) {
      survey();
    }
    Pursuit first = ranking.first();
    Pursuit aside = ranking.firstSetAside(turn.reach());
    if (first != null
        && aside != null
        && (first.hasMissed() || ranking.priority(aside) > ranking.priority(first))) {
      advance(aside, turn, true);
    }
    searchInOrder(turn);
    aside = ranking.firstSetAside(turn.reach());
    if (aside != null) {
      advance(aside, turn, false);
    }
  }

  private void searchInOrder(Turn turn) {
    for (Pursuit next = ranking.first(); next != null; next = ranking.first()) {
      if (next.ceiling() > turn.reach() || !advance(next, turn, false)) {
        return;
      }
      if (next == running) {
        break;
      }
    }
    ranking.endRound();
  }

  /** Searches on for a goal and acts on the answer. Returns whether there was one. */
  private boolean advance(Pursuit pursuit, Turn turn, boolean halved) {
    boolean fromShelf = pursuit.hasShelvedPlan();
    Answer answer = pursuit.advance(turn, halved);
    if (answer == null) {
      return false;
    }
    if (answer instanceof Answer.Solved solved && !ranking.isEligible(pursuit)) {
      pursuit.shelve(solved.plan());
      return true;
    }
    Course course =
        answer instanceof Answer.Solved solved
            ? review.usable(pursuit.prepared(), solved.plan(), fromShelf || pursuit.isOverdue())
            : null;
    if (pursuit == running) {
      pursuit.drop();
      reconsidering = false;
      if (course != null
          && Healer.isCheaper(cost(course.plan()), cost(new Plan(executor.rest())))) {
        adopt(pursuit, course, false);
      }
    } else if (course != null) {
      interruptFor(pursuit);
      adopt(pursuit, course, fromShelf);
    } else if (!fromShelf) {
      ranking.passOver(pursuit);
      if (pursuit.noteMissed(answer)) {
        parts.listeners().noPlan(pursuit.goal().name(), pursuit.reason());
      }
    }
    ranking.update(running, reconsidering);
    return true;
  }

  private void interruptFor(Pursuit pursuit) {
    if (running != null) {
      running.noteInterrupted(executor.rest());
      ranking.commitment().interrupt(running.index());
      parts.listeners().interrupted(running.goal().name(), pursuit.goal().name());
    }
    ranking.commitment().begin(ranking.priority(pursuit));
  }

  private void adopt(Pursuit pursuit, Course course, boolean fromShelf) {
    executor.follow(course);
    running = pursuit;
    reconsidering = false;
    pursuit.noteAdopted(fromShelf);
    review.begin();
    parts.listeners().planned(course.purpose(), course.plan());
  }

  private double cost(Plan plan) {
    return plan.cost(parts.task(), memory.state());
  }

  @Override
  public boolean hasLengthySearch() {
    return settledAt != memory.revision() && ranking.firstLengthy() != null;
  }

  @Override
  public long leastCeiling() {
    long least = Long.MAX_VALUE;
    for (Pursuit pursuit : pursuits) {
      least = pursuit.isLengthy() ? Math.min(least, pursuit.ceiling()) : least;
    }
    return least;
  }

  @Override
  public double lengthyUrgency() {
    Pursuit first = ranking.firstLengthy();
    return first == null ? Double.NEGATIVE_INFINITY : ranking.priority(first);
  }

  @Override
  public void shedLengthySearches() {
    for (Pursuit pursuit : pursuits) {
      GoalSearch search = pursuit.search();
      if (search != null) {
        search.shed();
      }
    }
  }

  @Override
  public void noteSetbacks(boolean eased) {
    settledAt = UNSETTLED;
    for (Pursuit pursuit : pursuits) {
      if (!pursuit.isOverdue()) {
        pursuit.drop();
      }
      if (eased) {
        pursuit.wake();
      }
    }
  }

  @Override
  public void planWith(Function<Task, Solver> solvers) {
    stop();
    followsFacts = false;
    for (Pursuit pursuit : pursuits) {
      pursuit.planWith(solvers);
    }
  }

  @Override
  public void wake() {
    settledAt = UNSETTLED;
    for (Pursuit pursuit : pursuits) {
      pursuit.wake();
      pursuit.endBackOff();
    }
  }

  @Override
  public void stop() {
    ranking.clear();
    wake();
    for (Pursuit pursuit : pursuits) {
      try {
        pursuit.release();
      } catch (Throwable thrown) {
        parts.mishaps().add(thrown);
      }
    }
  }

  @Override
  public boolean isThinking() {
    for (Pursuit pursuit : pursuits) {
      if (pursuit.search() != null) {
        return true;
      }
    }
    return false;
  }

  @Override
  public List<String> options() {
    return Arrays.stream(pursuits).map(pursuit -> pursuit.goal().name()).toList();
  }

  @Override
  public String explain(int option) {
    return new GoalReasons(parts, ranking, executor.course() == null ? null : running)
        .of(pursuits[option]);
  }

  @Override
  public void transfer(Archive archive) {
    for (Pursuit pursuit : pursuits) {
      pursuit.transfer(archive);
    }
    ranking.transfer(archive);
    review.transfer(archive);
    replanOn.transfer(archive);
    reconsidering = archive.flag(reconsidering);
    int index = archive.integer(running == null ? NONE : running.index());
    running = index == NONE ? null : pursuits[index];
    Course course = executor.course();
    List<Action> steps = archive.actions(course == null ? List.of() : course.plan().steps());
    if (archive.flag(course != null) && course == null) {
      course = Course.towards(Objects.requireNonNull(running).goal(), new Plan(steps));
    }
    executor.transfer(archive, course);
  }
}
