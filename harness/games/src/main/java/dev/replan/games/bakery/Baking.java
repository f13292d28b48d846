package dev.replan.games.bakery;

import dev.replan.config.Names;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.EnumFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.PerTarget;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.List;

/** The bakery's domain, after Martin Evans's "27 Gigawatts of Cake" (2013). */
final class Baking {
  enum Place {
    KITCHEN,
    SHOP
  }

  enum Ingredient {
    FLOUR(1),
    SUGAR(1),
    EGG(2);

    /** How many a cake takes, which is also all that a shelf or the basket holds. */
    final int needed;

    Ingredient(int needed) {
      this.needed = needed;
    }

    @Override
    public String toString() {
      return Names.of(this);
    }
  }

  static final List<Ingredient> INGREDIENTS = List.of(Ingredient.values());

  private static final TaskBuilder DOMAIN = Task.domain("bakery");

  static final EnumFact<Place> AT = DOMAIN.choice("at", Place.class);
  static final PerTarget<Ingredient, IntFact> BASKET = DOMAIN.counters("has", INGREDIENTS, 0, 2);
  static final PerTarget<Ingredient, IntFact> SHELF = DOMAIN.counters("stock", INGREDIENTS, 0, 2);
  static final IntFact CAKES = DOMAIN.counter("cakes", 0, 1);

  static final ActionBuilder GO_SHOPPING =
      DOMAIN.action("go shop").requires(AT.is(Place.KITCHEN)).causes(AT.set(Place.SHOP));

  static final ActionBuilder GO_HOME =
      DOMAIN.action("go kitchen").requires(AT.is(Place.SHOP)).causes(AT.set(Place.KITCHEN));

  // Taking from a counter requires that there is enough, so stock needs no condition of its own.
  static final PerTarget<Ingredient, ActionBuilder> BUY =
      DOMAIN.actions(
          "buy",
          INGREDIENTS,
          (buy, item) ->
              buy.requires(AT.is(Place.SHOP), BASKET.of(item).atMost(item.needed - 1))
                  .causes(SHELF.of(item).add(-1), BASKET.of(item).add(1)));

  static final ActionBuilder BAKE =
      DOMAIN
          .action("bake")
          .requires(AT.is(Place.KITCHEN))
          .causes(INGREDIENTS.stream().map(item -> BASKET.of(item).add(-item.needed)).toList())
          .causes(CAKES.add(1));

  static final Task TASK = DOMAIN.goal(CAKES.atLeast(1)).build();

  private Baking() {}
}
