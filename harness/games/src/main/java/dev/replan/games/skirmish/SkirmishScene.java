package dev.replan.games.skirmish;

import static dev.replan.worlds.scene.Point.at;

import dev.replan.worlds.scene.Paint;
import dev.replan.worlds.scene.Scene;
import dev.replan.worlds.scene.Shape;

/** What a replay adds to a skirmish's grid: the guard's health and rounds above it, and colours. */
final class SkirmishScene {
  private SkirmishScene() {}

  static Scene draw() {
    return Scene.builder()
        .add(Shape.gauge(at(2.5, -1.3), 6, 1, SkirmishSimulation.HEALTH).in(Paint.GREEN))
        .add(Shape.gauge(at(9, -1.3), 6, 1, SkirmishSimulation.ROUNDS).in(Paint.AMBER))
        .add(Shape.label(at(15, -1.3), "enemies ", SkirmishSimulation.ENEMIES).scaled(2.4))
        .paint(Battlefield.LYING, Paint.BLUE)
        .paint(Battlefield.COVER, Paint.GREY)
        .paint(Battlefield.GUN, Paint.TEAL)
        .paint(Battlefield.CLIP, Paint.BROWN)
        .paint(Battlefield.GUNMAN, Paint.RED)
        .paint(Battlefield.THUG, Paint.WINE)
        .paint(Battlefield.GRENADE, Paint.AMBER)
        .build();
  }
}
