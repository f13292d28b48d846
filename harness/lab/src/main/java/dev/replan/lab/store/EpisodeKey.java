package dev.replan.lab.store;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.lab.experiment.EpisodeSpec;
import dev.replan.worlds.Interference;
import dev.replan.worlds.episode.Setup;

/** What an episode is. Unlike its number, this stays the same as the experiment grows. */
public record EpisodeKey(
    String agent, String className, String map, Interference condition, int repeat) {

  public static EpisodeKey of(EpisodeSpec episode) {
    Setup setup = episode.setup();
    return new EpisodeKey(
        episode.agent(),
        episode.className(),
        setup.world().name(),
        setup.interference(),
        episode.repeat());
  }

  public EpisodeKey withAgent(String other) {
    return new EpisodeKey(other, className, map, condition, repeat);
  }

  public String describe() {
    return "agent %s, map %s of class %s, delay %s, impact %s, friendliness %s, repeat %s"
        .formatted(
            Names.quote(agent),
            Names.quote(map),
            Names.quote(className),
            Quantities.plain(condition.delay()),
            Quantities.plain(condition.impact()),
            Quantities.plain(condition.friendliness()),
            repeat);
  }
}
