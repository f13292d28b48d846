package dev.replan.worlds.kit;

import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.config.YamlFiles;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A kind of world whose entry is {@code NAME: {count: N, ...}} and whose preset is {@code
 * NAME.yaml} beside its class. What the settings leave open is drawn for each world.
 */
public abstract class GameKind implements WorldKind {
  private static final int MOST_WORLDS = 1000;
  private static final int DRAWS_A_WORLD = 50;

  private final String name;
  private final List<String> settings;

  protected GameKind(String name, String... keys) {
    this.name = name;
    this.settings = new ArrayList<>(List.of("count"));
    settings.addAll(List.of(keys));
  }

  /** Makes one world, whose {@link World#definition()} is settings that leave nothing open. */
  protected abstract World create(String worldName, Setting given, Draws draws);

  /** Reads a whole number within inclusive bounds, if it is given. */
  protected static Optional<Integer> whole(Setting given, String key, int min, int max) {
    return given.find(key).map(value -> (int) value.whole(min, max));
  }

  /** Refuses a setting that another would make idle. */
  protected static void refuseBoth(Setting given, String one, String other) {
    if (given.find(one).isPresent() && given.find(other).isPresent()) {
      throw given.get(other).error("give either '" + one + "' or '" + other + "', not both");
    }
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final List<String> keys() {
    return List.of(name);
  }

  /** Worlds that are alike would get the same seeds, and count the same episodes twice. */
  @Override
  public final List<World> load(Setting entry, String className, long seed) {
    Setting given = entry.get(name).allowOnly(settings);
    int count = whole(given, "count", 1, MOST_WORLDS).orElse(1);
    Map<String, World> distinct = new LinkedHashMap<>();
    int repeated = 0;
    for (int draw = 0; distinct.size() < count; draw++) {
      int number = distinct.size() + 1;
      Draws draws = new Draws(Draws.derive(Draws.derive(seed, name), draw));
      World world = create(className + (number < 10 ? "-0" : "-") + number, given, draws);
      repeated = distinct.putIfAbsent(world.identity(), world) == null ? 0 : repeated + 1;
      if (repeated == DRAWS_A_WORLD) {
        throw given
            .get("count")
            .error(
                "these settings leave too little to chance for "
                    + count
                    + " different worlds; set 'count' to 1 and raise 'repeats'");
      }
    }
    return List.copyOf(distinct.values());
  }

  @Override
  public final World restore(String worldName, String definition) {
    Setting given = YamlFiles.parse(definition, "stored world " + worldName, Path.of(""));
    return create(worldName, given.allowOnly(settings), new Draws(0));
  }

  @Override
  public Map<String, String> presets() {
    return Map.of(name, TextFiles.resource(getClass(), name + ".yaml"));
  }
}
