package dev.replan.worlds.agents;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Policy;
import dev.replan.worlds.Thought;
import dev.replan.worlds.agents.PlanningOptions.Replan;
import dev.replan.worlds.agents.PlanningOptions.WithoutPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The planning agent during one episode: think, follow the plan, drop it when it breaks. */
final class PlanFollower {
  private static final long NEVER = -1;

  private final Episode episode;
  private final PlanningOptions options;
  private final Task task;
  private final PlanChecker checker;
  private final Policy rule;
  private final @Nullable PlanRepair repair;
  private final @Nullable Openings openings;

  private List<Action> plan = List.of();
  private int next;

  /** What was left of the plan that has just been dropped, to mend or to act on meanwhile. */
  private List<Action> broken = List.of();

  /** The state as it would be if the world had not changed since the agent last looked. */
  private State expected;

  private long changesWhenChecked;
  private long changesWhenAsked;
  private long actions;

  PlanFollower(Episode episode, PlanningOptions options) {
    this.episode = episode;
    this.options = options;
    this.task = episode.world().task();
    this.checker = new PlanChecker(task);
    this.rule = options.withoutPlan() == WithoutPlan.REACT ? reactiveRule(episode) : () -> null;
    this.repair = options.repair() ? new PlanRepair(task) : null;
    this.openings = options.replan() == Replan.ON_SHORTCUT ? new Openings(task) : null;
    this.expected = task.initial();
  }

  private static Policy reactiveRule(Episode episode) {
    return episode
        .world()
        .reactiveRule(episode)
        .orElseGet(() -> new GoalCounting(episode.world().task(), episode.state()));
  }

  void run() {
    // The agent acts between two second thoughts, or a busy world would keep it from ever moving.
    long actionsWhenAsked = NEVER;
    while (!episode.isOver()) {
      Action reflex = episode.reflex();
      if (reflex != null) {
        drop("a reflex took over");
        broken = List.of();
        perform(reflex);
      } else if (!stillHasPlan()) {
        actionsWhenAsked = actions;
        findPlan();
      } else if (actions != actionsWhenAsked && hasSecondThoughts()) {
        actionsWhenAsked = actions;
        reconsider();
      } else {
        step();
      }
    }
  }

  private boolean stillHasPlan() {
    if (next < plan.size() && options.checkPlan() && episode.changes() != changesWhenChecked) {
      changesWhenChecked = episode.changes();
      int first = checker.firstBreak(plan, next, episode.state());
      if (first == plan.size()) {
        drop("it no longer reaches the goal");
      } else if (first != PlanChecker.SOUND) {
        drop(plan.get(first) + " is no longer possible");
      }
    }
    return next < plan.size();
  }

  private boolean hasSecondThoughts() {
    if (options.replan() == Replan.ON_BREAK || episode.changes() == changesWhenAsked) {
      return false;
    }
    State before = expected;
    expected = episode.state().snapshot();
    changesWhenAsked = episode.changes();
    return openings == null || openings.existAlong(rest(), before, expected);
  }

  private boolean step() {
    Action action = plan.get(next);
    boolean done = perform(action);
    if (done) {
      next++;
    } else if (!episode.isOver()) {
      drop(action + " failed");
    }
    return done;
  }

  private boolean perform(Action action) {
    actions++;
    boolean done = episode.perform(action);
    if (done && openings != null) {
      expected = task.apply(action, expected);
    }
    return done;
  }

  private void findPlan() {
    List<Action> old = broken;
    broken = List.of();
    if (repair != null && !old.isEmpty() && !needsPlannerAfterMending(repair, old)) {
      return;
    }
    Action meanwhile = options.thinkAhead() ? stopgap(old) : null;
    Thought thought = ask(meanwhile);
    if (meanwhile != null && !perform(meanwhile)) {
      changesWhenAsked = NEVER;
    }
    if (episode.await(thought, options.interruptThinking()) && !adopt(thought)) {
      goWithout(thought);
    }
  }

  private boolean needsPlannerAfterMending(PlanRepair mender, List<Action> old) {
    State from = look();
    Thought thought = episode.think(() -> mender.mend(old, from));
    return episode.await(thought, options.interruptThinking()) && !adopt(thought);
  }

  /**
   * Returns what to do while thinking with no plan: the old plan's next step, or else the rule's.
   */
  private @Nullable Action stopgap(List<Action> old) {
    return !old.isEmpty() && old.get(0).isApplicable(episode.state()) ? old.get(0) : rule.choose();
  }

  /** Asks for another plan, and keeps the present one unless the answer is to be preferred. */
  private void reconsider() {
    Action meanwhile = options.thinkAhead() ? plan.get(next) : null;
    Thought thought = ask(meanwhile);
    State from = meanwhile == null ? expected : task.apply(meanwhile, expected);
    boolean onCourse = meanwhile == null || step();
    if (episode.await(thought, options.interruptThinking())
        && thought.answer() instanceof Answer.Solved solved
        && onCourse
        && (options.replan() == Replan.ON_CHANGE
            || !stillHasPlan()
            || solved.plan().cost(task, from) < new Plan(rest()).cost(task, from))) {
      adopt(thought);
    }
  }

  /** Starts the planner from the present state, or from the one after an action. */
  private Thought ask(@Nullable Action meanwhile) {
    State now = look();
    return meanwhile == null
        ? episode.think(task, now, options.interruptThinking())
        : episode.think(task, task.apply(meanwhile, now), false);
  }

  private State look() {
    changesWhenAsked = episode.changes();
    expected = episode.state().snapshot();
    return expected;
  }

  private boolean adopt(Thought thought) {
    if (!(thought.answer() instanceof Answer.Solved solved) || solved.plan().length() == 0) {
      return false;
    }
    plan = solved.plan().steps();
    next = 0;
    broken = List.of();
    changesWhenChecked = changesWhenAsked;
    episode.planAdopted(plan);
    return true;
  }

  /** Passes the time until it is worth asking again. */
  private void goWithout(Thought failed) {
    if (options.withoutPlan() == WithoutPlan.RETRY && failed.readyAt() > failed.startedAt()) {
      return;
    }
    // Where the agent has moved, a planner that gave up may do better.
    if (!react() && isCalm()) {
      episode.awaitChange();
    }
  }

  /** Acts on the rule at least once and then while all is calm. Returns false if it did nothing. */
  private boolean react() {
    Action action = episode.reflex() == null ? rule.choose() : null;
    boolean acted = action != null;
    while (action != null && !episode.isOver()) {
      perform(action);
      action = isCalm() ? rule.choose() : null;
    }
    return acted;
  }

  private boolean isCalm() {
    return episode.changes() == changesWhenAsked && episode.reflex() == null;
  }

  private List<Action> rest() {
    return plan.subList(next, plan.size());
  }

  private void drop(String reason) {
    if (next < plan.size()) {
      episode.planDropped(reason);
      broken = rest();
      next = plan.size();
    }
  }
}
