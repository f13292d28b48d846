package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.MutableState;
import dev.replan.planning.Plan;
import dev.replan.planning.StateView;
import dev.replan.planning.search.space.ConditionAnalysis;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the plan for a goal against the blackboard, and heals or ends it. */
final class PlanReview {
  private static final int NEVER = -1;

  private final Blackboard memory;
  private final Executor<?> executor;
  private final Listeners listeners;
  private final Setbacks setbacks;
  private final Healer healer;
  private final MutableState reviewed;

  /** The plan's position in the state {@link #reviewed}, once it is known to have no spare step. */
  private int leanAt = NEVER;

  PlanReview(AgentParts parts) {
    this.memory = parts.memory();
    this.executor = parts.executor();
    this.listeners = parts.listeners();
    this.setbacks = parts.setbacks();
    this.healer = new Healer(executor.forecast(), setbacks);
    this.reviewed = parts.task().initial().mutableCopy();
  }

  void begin() {
    reviewed.load(memory.state());
    leanAt = NEVER;
  }

  /** Ends a plan whose goal is met or has ceased to matter. */
  void endIfOver(Goal goal, Course course) {
    StateView state = memory.state();
    if (goal.condition().holds(state) && !isEnding(course)) {
      executor.drop();
      listeners.achieved(goal.name());
    } else if (!goal.relevance().holds(state)) {
      executor.abandon("it matters only while " + ConditionAnalysis.unmet(goal.relevance(), state));
    } else if (executor.isFinished()) {
      executor.abandon(
          "the plan ended short of " + ConditionAnalysis.unmet(goal.condition(), state));
    } else {
      executor.abandonIfTargetLost();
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

  void heal(PreparedGoal prepared, Course course) {
    String flaw = executor.check();
    if (!takeNews(prepared, course) && flaw == null) {
      return;
    }
    List<Action> steps = course.plan().steps();
    int first = executor.firstPending();
    List<Action> rest =
        flaw == null
            ? healer.trim(executor, course, memory.state(), prepared.goal().condition())
            : healer.mend(
                steps.subList(executor.position(), first),
                steps.subList(first, steps.size()),
                memory.state(),
                executor.outlook(),
                prepared,
                false);
    leanAt = rest == null ? executor.position() : NEVER;
    if (rest != null) {
      Course healed = Course.towards(prepared.goal(), new Plan(rest));
      executor.follow(healed);
      listeners.healed(healed.purpose(), healed.plan());
    } else if (flaw != null) {
      executor.abandon(flaw);
    }
  }

  /** Returns whether a fact that matters has changed, other than as a lean plan foresaw. */
  private boolean takeNews(PreparedGoal prepared, Course course) {
    StateView expected = reviewed;
    if (leanAt != NEVER) {
      Forecast forecast = executor.forecast();
      forecast.restart(reviewed);
      for (; leanAt < executor.position(); leanAt++) {
        forecast.apply(course.steps().get(leanAt).action());
      }
      expected = forecast.state();
    }
    boolean news = Watch.differ(prepared.model().facts(), memory.state(), expected);
    reviewed.load(memory.state());
    return news;
  }

  /**
   * Returns a course for a new plan that works, perhaps mended, from the state as it is by now.
   * Another planner knows nothing of failures, and may use actions that have no behaviour.
   *
   * @param precious whether the search took so long that any mended plan is better than another
   */
  @Nullable Course usable(PreparedGoal prepared, Plan plan, boolean precious) {
    List<Action> allowed =
        plan.steps().stream()
            .filter(step -> prepared.uses(step) && !setbacks.avoids(step))
            .toList();
    Course course = Course.towards(prepared.goal(), plan);
    if (plan.length() > 0 && allowed.size() == plan.length() && executor.findFlaw(course) == null) {
      return course;
    }
    StateView now = memory.state();
    List<Action> mended = healer.mend(List.of(), allowed, now, now, prepared, precious);
    return mended == null ? null : Course.towards(prepared.goal(), new Plan(mended));
  }

  void transfer(Archive archive) {
    reviewed.load(archive.state(reviewed));
    leanAt = archive.integer(leanAt);
  }
}
