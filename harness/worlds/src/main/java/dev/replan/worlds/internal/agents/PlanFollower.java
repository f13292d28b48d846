package dev.replan.worlds.internal.agents;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Task;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Thought;
import java.util.List;

/** The planning agent during one episode: think, follow the plan, drop it when it breaks. */
final class PlanFollower {
  private final Episode episode;
  private final PlanningOptions options;
  private final Task task;
  private final PlanChecker checker;
  private List<Action> plan = List.of();
  private int next;
  private long changesWhenChecked;

  PlanFollower(Episode episode, PlanningOptions options) {
    this.episode = episode;
    this.options = options;
    this.task = episode.world().task();
    this.checker = new PlanChecker(task);
  }

  void run() {
    while (!episode.isOver()) {
      Action reflex = episode.reflex();
      if (reflex != null) {
        drop("a rule took over");
        episode.perform(reflex);
      } else if (stillHasPlan()) {
        step();
      } else {
        think();
      }
    }
  }

  private boolean stillHasPlan() {
    if (next < plan.size() && options.checkPlan() && episode.changes() != changesWhenChecked) {
      changesWhenChecked = episode.changes();
      int broken = checker.firstBreak(plan, next, episode.state());
      if (broken == plan.size()) {
        drop("it no longer reaches the goal");
      } else if (broken != PlanChecker.SOUND) {
        drop(plan.get(broken) + " is no longer possible");
      }
    }
    return next < plan.size();
  }

  private void step() {
    Action action = plan.get(next);
    if (episode.perform(action)) {
      next++;
    } else if (!episode.isOver()) {
      drop(action + " failed");
    }
  }

  private void think() {
    long changesWhenAsked = episode.changes();
    Thought thought = episode.think(task, episode.state().snapshot(), options.interruptThinking());
    if (!episode.await(thought, options.interruptThinking())) {
      return;
    }
    if (thought.answer() instanceof Answer.Solved solved && solved.plan().length() > 0) {
      plan = solved.plan().steps();
      next = 0;
      changesWhenChecked = changesWhenAsked;
      episode.planAdopted(plan);
      return;
    }
    boolean retry =
        options.withoutPlan() == PlanningOptions.WithoutPlan.RETRY
            && thought.readyAt() > thought.startedAt();
    if (!retry && episode.changes() == changesWhenAsked) {
      episode.awaitChange();
    }
  }

  private void drop(String reason) {
    if (next < plan.size()) {
      episode.planDropped(reason);
      next = plan.size();
    }
  }
}
