package dev.replan.lab.store;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.lab.experiment.EpisodeSpec;
import dev.replan.worlds.Interference;
import dev.replan.worlds.episode.Setup;
import java.util.stream.Collectors;

/** What an episode is. Unlike its number, this stays the same as the experiment grows. */
public record EpisodeKey(
    String agent, String className, String map, Interference condition, int repeat) {

  public static EpisodeKey of(EpisodeSpec episode) {
    Setup setup = episode.setup();
    return new EpisodeKey(
        episode.agent(),
        episode.className(),
        setup.world().name(),
        episode.condition(),
        episode.repeat());
  }

  public EpisodeKey withAgent(String other) {
    return new EpisodeKey(other, className, map, condition, repeat);
  }

  public String describe() {
    String levels = condition.levels().isEmpty() ? "" : describeCondition() + ", ";
    return "agent %s, map %s of class %s, %srepeat %s"
        .formatted(Names.quote(agent), Names.quote(map), Names.quote(className), levels, repeat);
  }

  /** Returns, for example, "delay 0.5, impact 0.1, friendliness 0", or "" if no factor is set. */
  public String describeCondition() {
    return condition.levels().entrySet().stream()
        .map(level -> level.getKey() + " " + Quantities.plain(level.getValue()))
        .collect(Collectors.joining(", "));
  }
}
