package dev.replan.games.duel;

import static dev.replan.worlds.scene.Point.at;

import dev.replan.config.Names;
import dev.replan.games.duel.Combo.Resource;
import dev.replan.planning.Condition;
import dev.replan.worlds.scene.Paint;
import dev.replan.worlds.scene.Point;
import dev.replan.worlds.scene.Scene;
import dev.replan.worlds.scene.Shape;
import dev.replan.worlds.scene.Sprite;
import java.util.List;
import java.util.Map;

/** What a replay shows of a duel: the two sides, the piles, and a card for each combo. */
final class DuelScene {
  private static final List<Paint> PILES = List.of(Paint.AMBER, Paint.BLUE, Paint.TEAL);

  private DuelScene() {}

  static Scene draw() {
    Scene.Draft scene =
        Scene.builder()
            .add(Sprite.agent().scaled(1.5).at(Map.of(Condition.always(), at(1, 0))))
            .add(Shape.disc(at(5, 0), 0.45).in(Paint.RED).meaning("the opponent"))
            .add(Shape.gauge(at(1, 1), 3.4, 0.45, Duelling.HEALTH).in(Paint.GREEN))
            .add(Shape.gauge(at(5, 1), 3.4, 0.45, Duelling.OPPONENT).in(Paint.RED))
            .add(
                Shape.label(at(5, 1.7), "has stolen")
                    .when(Duelling.ROBBED.isTrue())
                    .flashing(Paint.RED));
    for (Resource pile : Resource.ALL) {
      Point place = at(1, 1.7 + 0.55 * Resource.ALL.indexOf(pile));
      scene.add(
          Shape.gauge(place, 3.4, 0.45, Duelling.PILE.of(pile))
              .in(PILES.get(Resource.ALL.indexOf(pile))));
    }
    for (Combo combo : Combo.ALL) {
      Point card =
          at(
              2 * (Combo.ALL.indexOf(combo) % 4),
              3.7 + 0.7 * Math.floorDiv(Combo.ALL.indexOf(combo), 4));
      Point target = combo == Combo.MEND ? at(2.1, 0) : at(3.9, 0);
      scene
          .add(Shape.box(card, 1.4, 0.55).in(Paint.GREY, 0.2).standsFor(Duelling.cast(combo)))
          .add(Shape.label(card, Names.of(combo)))
          .add(Shape.label(target, Names.of(combo)).in(Paint.RED).during(Duelling.cast(combo)));
    }
    return scene.build();
  }
}
