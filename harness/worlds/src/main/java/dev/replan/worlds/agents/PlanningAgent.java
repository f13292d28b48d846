package dev.replan.worlds.agents;

import dev.replan.config.Setting;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Reflexes;
import java.util.List;
import java.util.Optional;

/** The planning agent, for any planner and world. With no option set it is the paper's. */
public final class PlanningAgent implements Agent {
  /** The agent that a definition gets when it names only a planner. */
  public static final String NAME = "planning";

  private final PlanningOptions options;

  public PlanningAgent() {
    this(PlanningOptions.PAPER);
  }

  private PlanningAgent(PlanningOptions options) {
    this.options = options;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Reflexes reflexes() {
    return Reflexes.BASIC;
  }

  @Override
  public Optional<String> planner() {
    return Optional.of("goap");
  }

  @Override
  public List<String> options() {
    return PlanningOptions.KEYS;
  }

  @Override
  public Agent configure(Setting definition) {
    return new PlanningAgent(PlanningOptions.read(definition));
  }

  @Override
  public void run(Episode episode) {
    new PlanFollower(episode, options).run();
  }
}
