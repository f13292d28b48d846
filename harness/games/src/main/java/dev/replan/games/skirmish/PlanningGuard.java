package dev.replan.games.skirmish;

import dev.replan.config.Setting;
import dev.replan.planning.agent.Brain;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.kit.GameAgent;
import dev.replan.worlds.kit.Pilot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The guard that plans by its {@link Tactics}. With {@code survive: false} it is reckless. */
public final class PlanningGuard extends GameAgent {
  private final boolean survive;
  private final Map<GuardKind, Brain<Guard>> brains = new ConcurrentHashMap<>();

  public PlanningGuard() {
    this(true);
  }

  PlanningGuard(boolean survive) {
    super("guard-goap", SkirmishWorld.class);
    this.survive = survive;
  }

  @Override
  public Optional<String> planner() {
    return Pilot.EMBEDDED;
  }

  @Override
  public List<String> options() {
    return List.of("survive");
  }

  @Override
  public Agent configure(Setting definition) {
    return new PlanningGuard(definition.find("survive").map(Setting::flag).orElse(survive));
  }

  @Override
  public void run(Episode episode) {
    SkirmishSimulation skirmish = (SkirmishSimulation) episode.simulation();
    GuardKind kind = ((SkirmishWorld) episode.world()).guard();
    Brain<Guard> brain = brains.computeIfAbsent(kind, key -> Tactics.brain(key, survive));
    skirmish.play(episode, Pilot.spawnPaying(brain, skirmish.guardIn(episode), episode)::tick);
  }
}
