package dev.replan.lab.experiment;

import dev.replan.config.OutsidePlanner;
import dev.replan.planning.Planner;
import dev.replan.worlds.episode.Mind;
import dev.replan.worlds.episode.Player;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An agent of an experiment, under the name that its rows carry.
 *
 * @param definition every setting on one line, defaults filled in, which {@link AgentReader} reads
 *     back
 */
public record Entrant(String name, Player player, String definition) {
  /** Returns the agent's planner, if that rests on something outside Replan. */
  public Optional<OutsidePlanner> outsidePlanner() {
    Mind mind = player.mind();
    return mind != null && mind.planner() instanceof OutsidePlanner outside
        ? Optional.of(outside)
        : Optional.empty();
  }

  /** Returns this agent with its planner keeping the files of failed calls below a folder. */
  public Entrant keepingFailuresIn(Path folder) {
    Mind mind = player.mind();
    if (mind == null || !(mind.planner() instanceof OutsidePlanner outside)) {
      return this;
    }
    Planner keeping = outside.keepingFailuresIn(folder);
    return new Entrant(
        name,
        player.with(new Mind(keeping, mind.deliberation(), mind.limit(), mind.worldLimit())),
        definition);
  }
}
