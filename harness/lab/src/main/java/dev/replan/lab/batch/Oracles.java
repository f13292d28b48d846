package dev.replan.lab.batch;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.Levels;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Oracle;
import java.util.List;

/** Lets each reference refuse a world before any episode runs. */
final class Oracles {
  private Oracles() {}

  static void consult(Experiment experiment) {
    for (AgentSpec agent : experiment.agents()) {
      if (agent.player().agent() instanceof Oracle oracle) {
        experiment.classes().forEach(worlds -> consult(oracle, worlds, experiment.conditions()));
      }
    }
  }

  private static void consult(Oracle oracle, WorldClass worlds, List<Interference> conditions) {
    try {
      for (World world : worlds.worlds()) {
        for (Interference condition : conditions) {
          oracle.foresee(world, Levels.seenBy(world, condition), worlds.timeout().orElseThrow());
        }
      }
    } catch (InputException e) {
      throw new InputException("class " + Names.quote(worlds.name()) + ": " + e.getMessage());
    }
  }
}
