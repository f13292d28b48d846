package dev.replan.lab.store;

import dev.replan.lab.experiment.FactorialDesign;
import dev.replan.worlds.Interference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Turns a manifest's episode numbers into keys and back, in the order of {@link FactorialDesign}.
 */
public final class Numbering {
  /** A map's name is unique only within its class. */
  record Site(String className, String map) {}

  private final Axis<String> agents;
  private final Axis<Site> sites;
  private final Axis<Interference> conditions;
  private final int repeats;
  private final long size;

  public Numbering(Manifest manifest) {
    agents = new Axis<>(manifest.agentNames());
    sites =
        new Axis<>(
            manifest.classes().stream()
                .flatMap(entry -> entry.maps().stream().map(m -> new Site(entry.name(), m.name())))
                .toList());
    conditions = new Axis<>(manifest.conditions());
    repeats = manifest.repeats();
    size = manifest.episodeCount();
  }

  public long size() {
    return size;
  }

  /** Returns what the episode with a number, from 1, is. */
  public EpisodeKey key(long number) {
    long cell = (number - 1) / repeats;
    long column = cell / conditions.size();
    Site site = sites.at(column % sites.size());
    return new EpisodeKey(
        agents.at(column / sites.size()),
        site.className(),
        site.map(),
        conditions.at(cell % conditions.size()),
        (int) ((number - 1) % repeats) + 1);
  }

  /** Returns an episode's number, or nothing if the manifest has no such episode. */
  public OptionalLong number(EpisodeKey key) {
    long agent = agents.indexOf(key.agent());
    long site = sites.indexOf(new Site(key.className(), key.map()));
    long condition = conditions.indexOf(key.condition());
    if (agent < 0 || site < 0 || condition < 0 || key.repeat() > repeats) {
      return OptionalLong.empty();
    }
    long cell = (agent * sites.size() + site) * conditions.size() + condition;
    return OptionalLong.of(cell * repeats + key.repeat());
  }

  private static final class Axis<T> {
    private final List<T> levels;
    private final Map<T, Integer> indices = new HashMap<>();

    Axis(List<T> levels) {
      this.levels = levels;
      levels.forEach(level -> indices.put(level, indices.size()));
    }

    int size() {
      return levels.size();
    }

    T at(long index) {
      return levels.get((int) index);
    }

    int indexOf(T level) {
      return indices.getOrDefault(level, -1);
    }
  }
}
