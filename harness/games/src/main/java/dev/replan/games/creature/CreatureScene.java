package dev.replan.games.creature;

import static dev.replan.worlds.scene.Point.at;

import dev.replan.worlds.scene.Paint;
import dev.replan.worlds.scene.Scene;
import dev.replan.worlds.scene.Shape;

/** What a replay adds to the creature's grid: its needs above it, and colours. */
final class CreatureScene {
  private CreatureScene() {}

  static Scene draw() {
    return Scene.builder()
        .add(Shape.gauge(at(2.5, -1.3), 6, 1, Habitat.HUNGER).in(Paint.RED))
        .add(Shape.gauge(at(9, -1.3), 6, 1, Habitat.TIREDNESS).in(Paint.TEAL))
        .add(Shape.label(at(14.5, -1.3), "meals ", Habitat.MEALS).scaled(2.4))
        .add(Shape.label(at(18, -1.3), "night").scaled(2.4).when(Habitat.NIGHT.isTrue()))
        .paint(CreatureWorld.CAVE, Paint.BROWN)
        .paint(CreatureWorld.ASLEEP, Paint.BLUE)
        .paint(Look.UNFAMILIAR.mark, Paint.WINE)
        .paint(Look.ROCK.mark, Paint.INK)
        .paint(Look.FOOD.mark, Paint.AMBER)
        .paint(Look.FRUIT.mark, Paint.GREEN)
        .paint(Look.BARE.mark, Paint.GREY)
        .build();
  }
}
