package dev.replan.worlds.kit;

import dev.replan.planning.Action;
import dev.replan.planning.Plan;
import dev.replan.planning.agent.AgentListener;
import dev.replan.planning.agent.Phase;
import dev.replan.planning.agent.Status;
import dev.replan.worlds.Episode;

/** Passes a brain's decisions on to the episode's replay. */
final class Narrator implements AgentListener {
  private final Episode episode;
  private String current = "";

  Narrator(Episode episode) {
    this.episode = episode;
  }

  @Override
  public void planned(String goal, Plan plan) {
    if (!goal.equals(current)) {
      current = goal;
      episode.goalChosen(goal);
    }
    episode.planAdopted(plan.steps());
  }

  @Override
  public void healed(String goal, Plan rest) {
    episode.note("the plan is healed without a search");
    episode.planAdopted(rest.steps());
  }

  @Override
  public void interrupted(String goal, String by) {
    episode.planDropped("'" + by + "' interrupts '" + goal + "'");
  }

  @Override
  public void abandoned(String goal, String reason) {
    episode.planDropped(reason);
  }

  /** An action of the world's own task shows in the replay anyway. */
  @Override
  public void entered(Phase phase, Action action) {
    if (!episode.world().task().contains(action)) {
      episode.stepStarted(
          (phase == Phase.MOVE ? "moves into range for '" : "performs '") + action + "'");
    }
  }

  @Override
  public void ended(Action action, Status status) {
    if (status == Status.SUCCESS && !episode.world().task().contains(action)) {
      episode.stepDone(action.name());
    }
  }

  @Override
  public void achieved(String goal) {
    current = "";
    episode.goalReached(goal);
  }
}
