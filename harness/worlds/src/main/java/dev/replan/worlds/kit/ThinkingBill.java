package dev.replan.worlds.kit;

import dev.replan.planning.Effort;
import dev.replan.planning.agent.Agent;
import dev.replan.worlds.Episode;

/** Charges an episode for the searches that an embedded agent runs inside its own ticks. */
public final class ThinkingBill {
  private final Episode episode;
  private long searches;
  private long evaluations;
  private long work;

  public ThinkingBill(Episode episode) {
    this.episode = episode;
  }

  /**
   * Waits out what the agent has thought since the last call. Call it before each action and after
   * each tick.
   */
  public void pay(Agent<?> agent) {
    if (agent.searches() > searches || agent.evaluations() > evaluations || agent.work() > work) {
      episode.chargeSlice(
          agent.searches() - searches,
          new Effort(agent.evaluations() - evaluations, 0, agent.work() - work));
      searches = agent.searches();
      evaluations = agent.evaluations();
      work = agent.work();
    }
  }
}
