package dev.replan.lab.experiment;

import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.kit.Draws;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Numbers an experiment's episodes without listing them. Episode order is by agent, class, map,
 * condition and repeat, each as the file lists them.
 */
public final class FactorialDesign {
  private static final double GOLDEN_RATIO = 0.6180339887498949;

  private record Site(WorldClass worlds, World world, long seed) {}

  private final Experiment experiment;
  private final List<Site> sites = new ArrayList<>();
  private final long size;
  private final long stride;

  /** Takes an experiment whose time-outs are all settled. */
  public FactorialDesign(Experiment experiment) {
    this.experiment = experiment;
    for (WorldClass worlds : experiment.classes()) {
      for (World world : worlds.worlds()) {
        sites.add(new Site(worlds, world, Draws.derive(experiment.seed(), world.identity())));
      }
    }
    size = experiment.episodeCount();
    long step = (long) (size * GOLDEN_RATIO);
    while (!BigInteger.valueOf(step).gcd(BigInteger.valueOf(size)).equals(BigInteger.ONE)) {
      step++;
    }
    stride = step;
  }

  public Experiment experiment() {
    return experiment;
  }

  public long size() {
    return size;
  }

  /**
   * Returns the number of the episode to run at a turn, counted from 0. Any stretch of turns is a
   * fair sample, so the time remaining is well estimated and a half-finished run is worth reading.
   */
  public long numberAt(long turn) {
    return turn * stride % size + 1;
  }

  /** Returns an episode by its number, from 1. */
  public EpisodeSpec episode(long number) {
    long rest = number - 1;
    int repeat = (int) (rest % experiment.repeats()) + 1;
    rest /= experiment.repeats();
    Interference condition =
        experiment.conditions().get((int) (rest % experiment.conditions().size()));
    rest /= experiment.conditions().size();
    Site site = sites.get((int) (rest % sites.size()));
    AgentSpec agent = experiment.agents().get((int) (rest / sites.size()));
    double timeout = site.worlds().timeout().orElseThrow();
    Interference seen = Levels.seenBy(site.world(), condition);
    Setup setup =
        new Setup(site.world(), seen, agent.player(), seed(site, seen, agent, repeat), timeout);
    return new EpisodeSpec(number, agent.name(), site.worlds().name(), condition, repeat, setup);
  }

  /** Returns an episode's like in a repeat that comes some way after the experiment's last. */
  public EpisodeSpec furtherRepeat(long number, int further) {
    EpisodeSpec like = episode(number);
    Setup old = like.setup();
    int repeat = experiment.repeats() + further;
    long seed = (old.seed() - like.repeat() + repeat) & Integer.MAX_VALUE;
    Setup setup = new Setup(old.world(), old.interference(), old.player(), seed, old.timeout());
    return new EpisodeSpec(number, like.agent(), like.className(), like.condition(), repeat, setup);
  }

  /** Derives from what an episode is and not from its number, which changes as a file grows. */
  private long seed(Site site, Interference condition, AgentSpec agent, int repeat) {
    long seed = Levels.derive(site.seed(), condition);
    if (!experiment.sharedInterference()) {
      seed = Draws.derive(seed, agent.name());
    }
    // Ten digits survive a spreadsheet, and adding the repeat keeps those of one cell distinct.
    return (seed + repeat) & Integer.MAX_VALUE;
  }
}
