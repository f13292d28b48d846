package dev.replan.lab.experiment;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.episode.Worker;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The paper's rule: five times the planning agents' mean time to the goal when undisturbed. */
public final class AutoTimeout {
  private static final double FACTOR = 5;
  private static final double LONGEST_TRIAL = 86_400;

  private AutoTimeout() {}

  /**
   * Settles every {@code timeout: auto}.
   *
   * @param standIn the planning agent to time if the experiment has none
   */
  public static Experiment settle(Experiment experiment, AgentSpec standIn) {
    List<AgentSpec> planners =
        experiment.agents().stream().filter(agent -> agent.player().paysToThink()).toList();
    List<AgentSpec> timed = planners.isEmpty() ? List.of(standIn) : planners;
    return experiment.withClasses(
        experiment.classes().stream()
            .map(
                worlds ->
                    worlds.timeout().isPresent()
                        ? worlds
                        : worlds.withTimeout(measure(worlds, timed)))
            .toList());
  }

  private static double measure(WorldClass worlds, List<AgentSpec> agents) {
    DoubleSummaryStatistics times = new DoubleSummaryStatistics();
    List<String> problems = new ArrayList<>();
    try (Worker worker = new Worker()) {
      for (World world : worlds.worlds()) {
        for (AgentSpec agent : agents) {
          Setup undisturbed = new Setup(world, Interference.NONE, agent.player(), 0, LONGEST_TRIAL);
          EpisodeResult result = Episodes.run(undisturbed, worker);
          if (result.success()) {
            times.accept(result.elapsed());
          } else if (!result.problem().isEmpty()) {
            problems.add("agent " + Names.quote(agent.name()) + " failed: " + result.problem());
          }
        }
      }
    }
    if (times.getSum() == 0) {
      String cause =
          problems.isEmpty()
              ? "needs a world in which a planning agent works its way to the goal when"
                  + " undisturbed, and there is none. Give the time-out in seconds."
              : "cannot be measured, because " + problems.get(0);
      throw new InputException(
          "class " + Names.quote(worlds.name()) + ": 'timeout: auto' " + cause);
    }
    return Math.ceil(FACTOR * times.getAverage() * 1000) / 1000;
  }
}
