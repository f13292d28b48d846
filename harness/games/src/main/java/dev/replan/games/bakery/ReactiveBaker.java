package dev.replan.games.bakery;

import dev.replan.games.bakery.Baking.Ingredient;
import dev.replan.games.bakery.Baking.Place;
import dev.replan.planning.Action;
import dev.replan.planning.ActionRef;
import dev.replan.planning.StateView;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Policy;
import dev.replan.worlds.kit.GameAgent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works through a shopping list, and waits in the shop for whatever is sold out. */
public final class ReactiveBaker extends GameAgent {
  public ReactiveBaker() {
    super("baker-reactive", BakeryWorld.class);
  }

  @Override
  public void run(Episode episode) {
    rule(episode).follow(episode);
  }

  static Policy rule(Episode episode) {
    return () -> choose(episode.state());
  }

  private static @Nullable Action choose(StateView state) {
    List<Ingredient> list =
        Baking.INGREDIENTS.stream()
            .filter(item -> state.get(Baking.BASKET.of(item)) < item.needed)
            .toList();
    if (state.get(Baking.AT) == Place.KITCHEN) {
      return action(list.isEmpty() ? Baking.BAKE : Baking.GO_SHOPPING);
    }
    if (list.isEmpty()) {
      return action(Baking.GO_HOME);
    }
    return list.stream()
        .filter(item -> state.get(Baking.SHELF.of(item)) > 0)
        .findFirst()
        .map(item -> action(Baking.BUY.of(item)))
        .orElse(null);
  }

  private static Action action(ActionRef declared) {
    return Baking.TASK.action(declared);
  }
}
