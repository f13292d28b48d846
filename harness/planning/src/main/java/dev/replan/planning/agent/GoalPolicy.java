package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Effect;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Conditions;
import dev.replan.planning.goap.internal.Prices;
import dev.replan.planning.goap.internal.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pursues the open goal of highest priority. A plan runs on while a search for another pauses. */
final class GoalPolicy implements Policy {
  private static final long UNSETTLED = -1;

  private final Task task;
  private final Settings settings;
  private final Blackboard memory;
  private final Executor<?> executor;
  private final Tally tally;
  private final Prices prices;
  private final Healer healer;
  private final Pursuit[] pursuits;
  private final Watch replanOn;
  private final Slice slice = new Slice();

  /**
   * The goals that found no plan since the agent last settled on one. Were they retried at once, a
   * world that changes faster than a search ends would starve every lower goal.
   */
  private final List<Pursuit> passedOver = new ArrayList<>();

  private @Nullable Pursuit running;
  private @Nullable Pursuit searching;

  /** Whether a search is due for a cheaper plan than the running one. */
  private boolean reconsidering;

  private boolean followsFacts;

  /** The blackboard's revision at which there was last nothing to decide. */
  private long settledAt = UNSETTLED;

  GoalPolicy(Mind mind, List<PreparedGoal> goals, long seed) {
    this.task = mind.task();
    this.settings = mind.settings();
    this.memory = mind.memory();
    this.executor = mind.executor();
    this.tally = mind.tally();
    this.prices = new Prices(settings.noise(), seed);
    this.healer = new Healer(task, prices);
    this.pursuits =
        goals.stream().map(g -> new Pursuit(g, settings, prices)).toArray(Pursuit[]::new);
    this.replanOn = new Watch(settings.replanOn(), memory.state());
    this.followsFacts = goals.stream().allMatch(PreparedGoal::followsFacts);
  }

  /** Most ticks bring no news. In a crowd, checking a plan anyway costs a cache miss a part. */
  @Override
  public void decide() {
    long revision = memory.revision();
    if (revision == settledAt) {
      return;
    }
    long searches = tally.searches;
    boolean wasThinking = isThinking();
    reconsider();
    boolean quiet = !wasThinking && tally.searches == searches && memory.revision() == revision;
    settledAt = followsFacts && quiet ? revision : UNSETTLED;
  }

  private void reconsider() {
    Course course = executor.course();
    if (running != null && course != null) {
      review(running, course);
    }
    if (executor.course() == null) {
      running = null;
      rearm();
    }
    reconsidering |= replanOn.seesChange(memory.state());
    replanOn.mark(memory.state());
    think();
  }

  private void review(Pursuit pursuit, Course course) {
    Goal goal = pursuit.goal();
    StateView state = memory.state();
    if (goal.condition().holds(state) && !isEnding(course)) {
      executor.drop();
      executor.listener().achieved(goal.name());
    } else if (!goal.relevance().holds(state)) {
      executor.abandon("it matters only while " + Conditions.unmet(goal.relevance(), state));
    } else if (executor.isFinished()) {
      executor.abandon("the plan ended short of " + Conditions.unmet(goal.condition(), state));
    } else {
      heal(pursuit, course);
    }
  }

  /** A last step that has met the goal by its own report is left to finish. */
  private boolean isEnding(Course course) {
    if (executor.phase() != Phase.PERFORM || executor.firstPending() < course.steps().size()) {
      return false;
    }
    List<Effect> effects = course.steps().get(executor.position()).action().effects();
    for (int i = 0; i < effects.size(); i++) {
      if (memory.wasReported(effects.get(i).fact())) {
        return true;
      }
    }
    return false;
  }

  private void heal(Pursuit pursuit, Course course) {
    String flaw = executor.check();
    if (!pursuit.takeNews(memory.state()) && flaw == null) {
      return;
    }
    List<Action> steps = course.plan().steps();
    int first = executor.firstPending();
    List<Action> rest =
        flaw == null
            ? healer.trim(executor, course, memory.state(), pursuit.goal().condition())
            : healer.mend(
                steps.subList(executor.position(), first),
                steps.subList(first, steps.size()),
                memory.state(),
                executor.outlook(),
                pursuit.prepared());
    if (rest != null) {
      Course healed = Course.towards(pursuit.goal(), new Plan(rest));
      executor.follow(healed);
      executor.listener().healed(healed.purpose(), healed.plan());
    } else if (flaw != null) {
      executor.abandon(flaw);
    }
  }

  private void rearm() {
    for (Pursuit pursuit : pursuits) {
      List<Effect> effects = pursuit.prepared().rearming();
      if (!effects.isEmpty() && pursuit.goal().condition().holds(memory.state())) {
        for (int i = 0; i < effects.size(); i++) {
          memory.apply(effects.get(i));
        }
      }
    }
  }

  private void think() {
    slice.open(settings.budget());
    for (Pursuit next = choose(); next != null; next = choose()) {
      Answer answer = advance(next);
      if (Slice.isPause(answer)) {
        return;
      }
      if (conclude(next, answer)) {
        break;
      }
      passedOver.add(next);
    }
    searching = null;
    passedOver.clear();
  }

  private Answer advance(Pursuit pursuit) {
    if (pursuit != searching) {
      pursuit.start(memory.state());
      tally.searches++;
    }
    long before = slice.spent();
    Answer answer = pursuit.resume(slice);
    tally.evaluations += slice.spent() - before;
    searching = Slice.isPause(answer) ? pursuit : null;
    return answer;
  }

  private @Nullable Pursuit choose() {
    StateView state = memory.state();
    Pursuit best = running;
    for (Pursuit pursuit : pursuits) {
      if (pursuit != running
          && !passedOver.contains(pursuit)
          && pursuit.isOpen(state, memory.tick())
          && (best == null || pursuit.goal().priorityIn(state) > best.goal().priorityIn(state))) {
        best = pursuit;
      }
    }
    return best == running && !reconsidering ? null : best;
  }

  /** Acts on the end of a search, and returns whether that settles this tick. */
  private boolean conclude(Pursuit pursuit, Answer answer) {
    Course course = answer instanceof Answer.Solved solved ? usable(pursuit, solved.plan()) : null;
    if (pursuit == running) {
      reconsidering = false;
      if (course != null
          && Healer.isCheaper(cost(course.plan()), cost(new Plan(executor.rest())))) {
        adopt(pursuit, course);
      }
      return true;
    }
    if (course != null) {
      if (running != null) {
        executor.listener().interrupted(running.goal().name(), course.purpose());
      }
      adopt(pursuit, course);
      return true;
    }
    // An answer that the world has overtaken says nothing about the present.
    if (!pursuit.hasNewsSinceSearch(memory.state())) {
      pursuit.rest(memory.tick());
      executor.listener().noPlan(pursuit.goal().name(), pursuit.reason(answer));
    }
    return false;
  }

  /** Returns a course for a plan that works, perhaps mended, from the state as it is by now. */
  private @Nullable Course usable(Pursuit pursuit, Plan plan) {
    Course course = Course.towards(pursuit.goal(), plan);
    if (plan.length() > 0 && executor.findFlaw(course) == null && isAllowed(pursuit, plan)) {
      return course;
    }
    List<Action> mended =
        healer.mend(
            List.of(), allowed(pursuit, plan), memory.state(), memory.state(), pursuit.prepared());
    return mended == null ? null : Course.towards(pursuit.goal(), new Plan(mended));
  }

  private boolean isAllowed(Pursuit pursuit, Plan plan) {
    return !pursuit.plansElsewhere() || allowed(pursuit, plan).size() == plan.length();
  }

  /** Another planner knows nothing of failures, and may use actions that have no behaviour. */
  private List<Action> allowed(Pursuit pursuit, Plan plan) {
    List<Action> relevant = pursuit.prepared().model().actions();
    return plan.steps().stream().filter(a -> relevant.contains(a) && !prices.isBarred(a)).toList();
  }

  private void adopt(Pursuit pursuit, Course course) {
    executor.follow(course);
    running = pursuit;
    reconsidering = false;
    pursuit.takeNews(memory.state());
    executor.listener().planned(course.purpose(), course.plan());
  }

  private double cost(Plan plan) {
    return plan.cost(task, memory.state());
  }

  @Override
  public void avoid(Action action, boolean avoided) {
    prices.bar(action, avoided);
    settledAt = UNSETTLED;
    searching = null;
    if (!avoided) {
      wake();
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
    }
  }

  @Override
  public void stop() {
    searching = null;
    passedOver.clear();
    wake();
    for (Pursuit pursuit : pursuits) {
      pursuit.release();
    }
  }

  @Override
  public boolean isThinking() {
    return searching != null;
  }
}
