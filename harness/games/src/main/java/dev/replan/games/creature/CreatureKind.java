package dev.replan.games.creature;

import dev.replan.config.Setting;
import dev.replan.planning.Task;
import dev.replan.worlds.World;
import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.GameKind;
import dev.replan.worlds.kit.Sketch;
import dev.replan.worlds.kit.Terrain;

/** Makes habitats from {@code creature:} entries. */
public final class CreatureKind extends GameKind {
  static final String NAME = "creature";

  private static final int MEALS = 6;
  private static final int BUSHES = 3;
  private static final int ROCKS = 4;
  private static final int SPOTS = 6;

  public CreatureKind() {
    super(NAME, "meals", "bushes", "map");
  }

  @Override
  protected World create(String worldName, Setting given, Draws draws) {
    refuseBoth(given, "map", "bushes");
    int bushes = whole(given, "bushes", 0, 50).orElse(BUSHES);
    Sketch map =
        given
            .find("map")
            .map(rows -> Sketch.read(rows, CreatureWorld.CAVE + CreatureWorld.THINGS))
            .orElseGet(() -> draw(bushes, draws));
    Terrain terrain = new Terrain(map);
    Setting place = given.find("map").orElse(given);
    int cave = terrain.start(map, CreatureWorld.CAVE, "the cave", place);
    if (terrain.floor().count() == 1) {
      throw place.error("the map needs some floor outside the cave");
    }
    int meals = whole(given, "meals", 1, Habitat.MEALS.max()).orElse(MEALS);
    Task task = Habitat.CONTROLS.task().withGoal(Habitat.MEALS.atLeast(meals));
    return new CreatureWorld(worldName, map, terrain, cave, meals, task);
  }

  private static Sketch draw(int bushes, Draws draws) {
    return Sketch.yard(draws)
        .scatter(CreatureWorld.CAVE, 1, 0.3, 0.7, draws)
        .scatter(Look.ROCK.mark, ROCKS, draws)
        .scatter(CreatureWorld.SPOT, SPOTS, draws)
        .scatter(Look.FRUIT.mark, bushes, draws);
  }
}
