package dev.replan.lab.experiment;

import dev.replan.config.OutsideCode;
import dev.replan.config.OutsidePlanner;
import dev.replan.config.YamlFiles;
import dev.replan.config.YamlText;
import dev.replan.planning.Planner;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Player;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * An agent of an experiment, under the name that its rows carry.
 *
 * @param definition every setting on one line, defaults filled in, which {@link AgentReader} reads
 *     back
 * @param swept the {@link SweptValue#cell()} of each key that a sweep set
 * @param origin what it was read from, so that it can be swept later
 */
public record AgentSpec(
    String name, Player player, String definition, Map<String, String> swept, AgentSweep origin) {
  /** Returns the agent's planner, if that rests on something outside Replan. */
  public Optional<OutsidePlanner> outsidePlanner() {
    BoundedPlanner bounded = player.planner();
    return bounded != null && bounded.planner() instanceof OutsidePlanner outside
        ? Optional.of(outside)
        : Optional.empty();
  }

  /** Returns the agent itself or else its planner, if that rests on something outside Replan. */
  public Optional<OutsideCode> outsideCode() {
    return player.agent() instanceof OutsideCode own
        ? Optional.of(own)
        : outsidePlanner().map(OutsideCode.class::cast);
  }

  /** Returns this agent as one of a sweep. */
  AgentSpec renamed(String otherName, Map<String, String> values) {
    Map<String, Object> keys =
        new LinkedHashMap<>(YamlFiles.parse(definition, "agent " + name, Path.of("")).entries());
    keys.put("name", otherName);
    return new AgentSpec(otherName, player, YamlText.line(keys), values, origin);
  }

  /** Returns this agent with its planner keeping the files of failed calls below a folder. */
  public AgentSpec keepingFailuresIn(Path folder) {
    BoundedPlanner bounded = player.planner();
    if (bounded == null || !(bounded.planner() instanceof OutsidePlanner outside)) {
      return this;
    }
    Planner keeping = outside.keepingFailuresIn(folder);
    return new AgentSpec(name, player.with(bounded.with(keeping)), definition, swept, origin);
  }
}
