package dev.replan.games.skirmish;

import dev.replan.config.Setting;
import dev.replan.worlds.World;
import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.GameKind;
import dev.replan.worlds.kit.Sketch;

/** Makes skirmishes from {@code skirmish:} entries. */
public final class SkirmishKind extends GameKind {
  static final String NAME = "skirmish";

  private static final int ENEMIES = 5;

  public SkirmishKind() {
    super(NAME, "guard", "enemies", "map");
  }

  @Override
  protected World create(String worldName, Setting given, Draws draws) {
    refuseBoth(given, "map", "enemies");
    int enemies = whole(given, "enemies", 1, Battlefield.MOST_ENEMIES).orElse(ENEMIES);
    Sketch map =
        given
            .find("map")
            .map(rows -> Sketch.read(rows, Battlefield.MARKS))
            .orElseGet(() -> Battlefield.draw(enemies, draws));
    return new SkirmishWorld(
        worldName,
        new Battlefield(map, given.find("map").orElse(given)),
        given.find("guard").map(kind -> kind.choice(GuardKind.class)).orElse(GuardKind.RIFLEMAN));
  }
}
