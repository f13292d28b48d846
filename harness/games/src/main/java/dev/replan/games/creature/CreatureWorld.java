package dev.replan.games.creature;

import dev.replan.config.YamlText;
import dev.replan.planning.Task;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.kit.Sketch;
import dev.replan.worlds.kit.Terrain;
import dev.replan.worlds.scene.Scene;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One map.
 *
 * @param cave the cell where the creature starts, and the only one where it can sleep
 * @param meals how many it must eat to win
 */
record CreatureWorld(String name, Sketch map, Terrain terrain, int cave, int meals, Task task)
    implements World {
  static final char CAVE = 'C';
  static final char SPOT = 's';
  static final char ASLEEP = 'z';

  /** The marks of a map that stand for a {@link Thing}. */
  static final String THINGS = "" + Look.FRUIT.mark + Look.FOOD.mark + SPOT + Look.ROCK.mark;

  @Override
  public String kind() {
    return CreatureKind.NAME;
  }

  @Override
  public String definition() {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("meals", meals);
    values.put("map", map.lines());
    return YamlText.line(values);
  }

  @Override
  public boolean taskIsFaithful() {
    return false;
  }

  @Override
  public Optional<String> baseline() {
    return Optional.of("creature-reactive");
  }

  @Override
  public Map<Character, String> legend() {
    Map<Character, String> legend = new HashMap<>(Map.of(CAVE, "cave", ASLEEP, "asleep"));
    for (Look look : Look.values()) {
      legend.put(look.mark, look.meaning);
    }
    legend.remove(Sketch.FLOOR);
    return legend;
  }

  @Override
  public Scene scene() {
    return CreatureScene.draw();
  }

  @Override
  public Simulation start(Interference interference, long seed) {
    return new Habitat(this, interference, seed);
  }
}
