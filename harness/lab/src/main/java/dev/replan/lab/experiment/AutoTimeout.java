package dev.replan.lab.experiment;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.lab.catalog.Catalog;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Setup;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * The paper's rule: five times the mean time to the goal when undisturbed. One fixed agent is
 * timed, so that the value follows from a class's worlds and from nothing else in the file.
 */
public final class AutoTimeout {
  private static final String PLANNING_REFERENCE = "goap";
  private static final double FACTOR = 5;
  private static final double LONGEST_TRIAL = 86_400;

  /** Where outcomes are random, an undisturbed episode can be lost by bad luck. */
  private static final int MOST_TRIALS = 10;

  private final AgentReader agents;
  private final Watchdog.Job job;

  private AutoTimeout(Catalog catalog, Watchdog.Job job) {
    // A user's entry under planners: may give the reference's name to another planner.
    this.agents =
        new AgentReader(
            new Catalog(
                catalog.planners().withoutEntries(),
                catalog.agents(),
                catalog.definitions(),
                catalog.worldKinds()));
    this.job = job;
  }

  /** Settles every {@code timeout: auto}. */
  public static Experiment settle(Experiment experiment, Catalog catalog) {
    if (experiment.classes().stream().allMatch(worlds -> worlds.timeout().isPresent())) {
      return experiment;
    }
    return Watchdog.call(
        job ->
            experiment.withClasses(
                experiment.classes().stream().map(new AutoTimeout(catalog, job)::settle).toList()));
  }

  private WorldClass settle(WorldClass worlds) {
    if (worlds.timeout().isPresent()) {
      return worlds;
    }
    Set<String> references = new LinkedHashSet<>();
    if (worlds.worlds().stream().allMatch(World::taskIsFaithful)) {
      references.add(PLANNING_REFERENCE);
    }
    worlds.worlds().forEach(world -> world.baseline().ifPresent(references::add));
    List<String> causes = new ArrayList<>();
    for (String name : references) {
      OptionalDouble mean = meanTime(worlds, agents.read(Setting.of(name)), causes);
      if (mean.isPresent()) {
        return worlds.withTimeout(Math.ceil(FACTOR * mean.getAsDouble() * 1000) / 1000);
      }
    }
    throw new InputException(
        "class %s: 'timeout: auto' needs a reference agent that works its way to the goal when undisturbed, but %s. Give the time-out in seconds, as in 'timeout: 60s'."
            .formatted(
                Names.quote(worlds.name()),
                causes.isEmpty() ? "this world names no baseline" : String.join(", and ", causes)));
  }

  /**
   * Returns the mean over the worlds that an agent wins, or adds to {@code causes} why there is
   * none.
   */
  private OptionalDouble meanTime(WorldClass worlds, AgentSpec agent, List<String> causes) {
    String who = Names.quote(agent.name());
    if (!agent.player().isRepeatable()) {
      causes.add(who + " is not repeatable");
      return OptionalDouble.empty();
    }
    List<EpisodeResult> results =
        worlds.worlds().stream()
            .filter(agent.player().agent()::supports)
            .map(world -> trial(world.asPlanned(), agent))
            .toList();
    OptionalDouble mean =
        results.stream()
            .filter(EpisodeResult::success)
            .mapToDouble(EpisodeResult::elapsed)
            .average();
    if (mean.orElse(0) > 0) {
      return mean;
    }
    String otherwise = mean.isPresent() ? " has won at the start" : " wins on no map";
    causes.add(
        who
            + results.stream()
                .map(EpisodeResult::problem)
                .filter(problem -> !problem.isEmpty())
                .findFirst()
                .map(problem -> " failed: " + problem)
                .orElse(otherwise));
    return OptionalDouble.empty();
  }

  /** Tries further seeds after a loss, unless the agent never gets to act. */
  private EpisodeResult trial(World world, AgentSpec agent) {
    EpisodeResult result = play(world, agent, 0);
    for (int seed = 1; seed < MOST_TRIALS && !result.success(); seed++) {
      EpisodeResult next = play(world, agent, seed);
      if (next.equals(result) && next.actions() == 0) {
        break;
      }
      result = next;
    }
    return result;
  }

  private EpisodeResult play(World world, AgentSpec agent, long seed) {
    return job.play(
        "agent %s on map %s, for 'timeout: auto'"
            .formatted(Names.quote(agent.name()), Names.quote(world.name())),
        new Setup(world, Interference.NONE, agent.player(), seed, LONGEST_TRIAL));
  }
}
