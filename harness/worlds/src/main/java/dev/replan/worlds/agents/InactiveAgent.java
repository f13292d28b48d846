package dev.replan.worlds.agents;

import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Policy;
import dev.replan.worlds.Reflexes;

/** The baseline: it does nothing but what its rules call for. */
public final class InactiveAgent implements Agent {
  @Override
  public String name() {
    return "inactive";
  }

  @Override
  public Reflexes reflexes() {
    return Reflexes.BASIC;
  }

  @Override
  public void run(Episode episode) {
    Policy policy = () -> null;
    policy.follow(episode);
  }
}
