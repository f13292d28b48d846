package dev.replan.games.bakery;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.games.bakery.Baking.Ingredient;
import dev.replan.planning.MutableState;
import dev.replan.worlds.World;
import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.GameKind;
import java.util.List;

/** Makes bakeries from {@code bakery:} entries. */
public final class BakeryKind extends GameKind {
  static final String NAME = "bakery";

  public BakeryKind() {
    super(NAME, "walk", "sold-out");
  }

  @Override
  protected World create(String worldName, Setting given, Draws draws) {
    double walk = given.find("walk").map(BakeryKind::walk).orElse((20 + draws.nextInt(101)) / 10.0);
    List<Ingredient> soldOut =
        given.find("sold-out").map(Setting::items).orElse(List.of()).stream()
            .map(item -> item.choice(Ingredient.class))
            .distinct()
            .sorted()
            .toList();
    MutableState start = Baking.TASK.initial().mutableCopy();
    for (Ingredient item : Baking.INGREDIENTS) {
      start.set(Baking.SHELF.of(item), soldOut.contains(item) ? 0 : item.needed);
    }
    return new BakeryWorld(worldName, Baking.TASK.withInitial(start), walk, soldOut);
  }

  private static double walk(Setting value) {
    if (value.seconds() < 0.1 || value.seconds() > 3600) {
      throw value.error("must be between 0.1s and 3600s, but is " + Names.quote(value.text()));
    }
    return value.seconds();
  }
}
