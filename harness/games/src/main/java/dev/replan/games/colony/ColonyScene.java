package dev.replan.games.colony;

import static dev.replan.worlds.scene.Point.at;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.worlds.scene.Paint;
import dev.replan.worlds.scene.Point;
import dev.replan.worlds.scene.Scene;
import dev.replan.worlds.scene.Shape;
import dev.replan.worlds.scene.Sprite;
import java.util.HashMap;
import java.util.Map;

/** What a replay shows of a colony: the map, and beside it what the villager owns. */
final class ColonyScene {
  private static final double SIDEBAR = 30;
  private static final Scene.Wording YIELD =
      new Scene.Wording("renews", "depletes", "rich", "depleted");

  private ColonyScene() {}

  static Scene draw(Economy economy) {
    Scene.Draft scene = Scene.builder().add(Shape.box(at(12, 7), 27, 17.5).in(Paint.GREEN, 0.07));
    Map<Condition, Point> places = new HashMap<>();
    for (Venue venue : Venue.ALL) {
      Point place = economy.settlement.place(venue);
      places.put(economy.at.is(venue), place);
      if (Venue.SOURCES.contains(venue)) {
        drawSource(scene, venue, place, economy.rich.of(venue));
      } else {
        scene.add(Shape.box(place, 1.6, 1.6).in(Paint.AMBER, 0.5).meaning("a building"));
      }
      scene.add(Shape.label(at(place.x(), place.y() + 1.35), venue.toString()).scaled(2.4));
    }
    for (Labour labour : economy.labours) {
      scene.add(
          Shape.label(at(SIDEBAR, 14), labour.name())
              .scaled(2.4)
              .in(Paint.BLUE)
              .during(economy.action(labour)));
    }
    drawBelongings(scene, economy);
    return scene.add(Sprite.agent().scaled(1.7).at(places)).build();
  }

  private static void drawSource(Scene.Draft scene, Venue venue, Point place, BoolFact rich) {
    Shape disc = Shape.disc(place, 0.9);
    Shape yielding;
    if (Venue.FORESTS.contains(venue)) {
      yielding = disc.in(Paint.GREEN, 0.7).meaning("wood");
    } else if (Venue.ROCKS.contains(venue)) {
      yielding = disc.in(Paint.INK, 0.5).meaning("stone");
    } else {
      yielding = disc.in(Paint.BROWN, 0.8).meaning("ore");
    }
    scene
        .add(yielding.when(rich.isTrue()))
        .add(disc.in(Paint.RED, 0.2).when(rich.isFalse()).flashing(Paint.RED).meaning("depleted"))
        .tell(rich, "the " + venue, YIELD);
  }

  private static void drawBelongings(Scene.Draft scene, Economy economy) {
    for (Ware good : Ware.GOODS) {
      scene.add(
          Shape.gauge(
              at(SIDEBAR, 1.4 * Ware.GOODS.indexOf(good) - 1), 7, 1.1, economy.counter(good)));
    }
    for (Ware tool : Ware.TOOLS) {
      Point place = at(SIDEBAR, 8 + 1.4 * Ware.TOOLS.indexOf(tool));
      Condition owned = economy.has(1, tool);
      scene
          .add(Shape.box(place, 7, 1.1).in(Paint.GREY, 0.12))
          .add(Shape.box(place, 7, 1.1).in(Paint.TEAL, 0.45).when(owned).meaning("a tool in hand"))
          .add(Shape.label(place, tool.toString()).scaled(2.4));
    }
  }
}
