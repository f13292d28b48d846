package dev.replan.worlds.kit;

import dev.replan.config.Setting;
import dev.replan.config.YamlText;
import dev.replan.worlds.World;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A kind of world made from a game's own domain. A subclass says what the world does by itself, and
 * lists the game's brains in {@link #agents()}.
 */
public abstract class DomainKind extends GameKind {
  /** The setting that makes a stored world's draws again. */
  private static final String DRAW = "draw";

  /**
   * Starts a kind whose entry in an experiment file is {@code NAME: {count: N, ...}}.
   *
   * @param keys the further settings that {@link #describe} reads
   */
  protected DomainKind(String name, String... keys) {
    super(name, Stream.concat(Stream.of(DRAW), Stream.of(keys)).toArray(String[]::new));
  }

  /**
   * Describes one world.
   *
   * @param draws decides whatever differs between the worlds of one entry
   */
  protected abstract DomainRules describe(Setting given, Draws draws);

  @Override
  protected final World create(String worldName, Setting given, Draws draws) {
    long draw =
        given.find(DRAW).map(n -> n.whole(0, Long.MAX_VALUE)).orElse(draws.nextLong() >>> 1);
    Map<String, Object> settings = new TreeMap<>(given.entries());
    settings.remove("count");
    settings.put(DRAW, draw);
    try {
      return describe(given, new Draws(draw)).world(worldName, name(), YamlText.line(settings));
    } catch (IllegalArgumentException e) {
      throw given.error(getClass().getName() + ": " + e.getMessage());
    }
  }

  /** Has none unless a subclass gives some. */
  @Override
  public Map<String, String> presets() {
    return Map.of();
  }
}
