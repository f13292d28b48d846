package dev.replan.games.bakery;

import static dev.replan.worlds.scene.Point.at;

import dev.replan.games.bakery.Baking.Ingredient;
import dev.replan.games.bakery.Baking.Place;
import dev.replan.worlds.scene.Paint;
import dev.replan.worlds.scene.Scene;
import dev.replan.worlds.scene.Shape;
import dev.replan.worlds.scene.Sprite;
import java.util.Map;

/** What a replay shows of a bakery: the kitchen, the shop, and the baker between them. */
final class BakeryScene {
  private BakeryScene() {}

  static Scene draw() {
    Scene.Draft scene =
        Scene.builder()
            .add(Shape.line(at(0, 3), at(6, 3)))
            .add(Shape.box(at(0, 1.7), 3.6, 4).in(Paint.AMBER, 0.15))
            .add(Shape.box(at(6, 1.7), 3.6, 4).in(Paint.TEAL, 0.12))
            .add(Shape.label(at(0, 0.1), "kitchen"))
            .add(Shape.label(at(6, 0.1), "shop"))
            .add(Shape.label(at(3, 0.1), "basket"))
            .add(Shape.box(at(0, 1.4), 1.6, 1.4).in(Paint.INK).meaning("oven"))
            .add(
                Shape.box(at(0, 1.4), 1.2, 0.9)
                    .in(Paint.RED)
                    .during(Baking.TASK.action(Baking.BAKE)))
            .add(
                Shape.disc(at(0, 1.4), 0.4)
                    .in(Paint.AMBER)
                    .when(Baking.CAKES.atLeast(1))
                    .meaning("cake"))
            .add(
                Sprite.agent()
                    .at(
                        Map.of(
                            Baking.AT.is(Place.KITCHEN),
                            at(0, 3),
                            Baking.AT.is(Place.SHOP),
                            at(6, 3))));
    for (Ingredient item : Baking.INGREDIENTS) {
      double y = 0.8 + 0.6 * Baking.INGREDIENTS.indexOf(item);
      scene
          .add(Shape.gauge(at(3, y), 2, 0.45, Baking.BASKET.of(item)))
          .add(
              Shape.gauge(at(6, y), 2.6, 0.45, Baking.SHELF.of(item))
                  .in(Paint.GREEN)
                  .standsFor(Baking.TASK.action(Baking.BUY.of(item))));
    }
    return scene.build();
  }
}
