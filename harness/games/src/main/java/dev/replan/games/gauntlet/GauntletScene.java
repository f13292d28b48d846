package dev.replan.games.gauntlet;

import static dev.replan.worlds.scene.Point.at;

import dev.replan.planning.ActionRef;
import dev.replan.planning.Condition;
import dev.replan.planning.StateView;
import dev.replan.planning.agent.Slot;
import dev.replan.worlds.scene.Paint;
import dev.replan.worlds.scene.Point;
import dev.replan.worlds.scene.Scene;
import dev.replan.worlds.scene.Shape;
import dev.replan.worlds.scene.Sprite;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** What a replay shows of a fight: the yard with its posts, and the fighter's health and gun. */
final class GauntletScene {
  private static final Scene.Wording STANDING =
      new Scene.Wording("brings in", "removes", "standing", "gone");

  private GauntletScene() {}

  static Scene draw(StateView yard) {
    Point middle = at(Fighting.WIDTH / 2.0, Fighting.HEIGHT / 2.0);
    double below = Fighting.HEIGHT + 2.2;
    Scene.Draft scene =
        Scene.builder()
            .add(Shape.box(middle, Fighting.WIDTH + 3, Fighting.HEIGHT + 3).in(Paint.GREY, 0.1))
            .add(Shape.gauge(at(2.5, below), 8, 0.8, Fighting.HEALTH).in(Paint.GREEN))
            .add(Shape.gauge(at(9.7, below), 5, 0.8, Fighting.ROUNDS).when(Fighting.GUN.isTrue()))
            .add(Shape.gauge(at(15.2, below), 4.6, 0.8, Fighting.CLIPS));
    Map<Condition, Point> places = new HashMap<>();
    places.put(Fighting.AT.is(Fighting.GATE), Fighting.place(Fighting.GATE, yard));
    for (Slot<Object> enemy : Fighting.SLOTS) {
      Point post = Fighting.place(Fighting.post(enemy), yard);
      places.put(Fighting.AT.is(Fighting.post(enemy)), at(post.x() - 0.9, post.y()));
      drawPost(scene, enemy, post, yard);
    }
    return scene.add(Sprite.agent().scaled(1.4).at(places)).build();
  }

  private static void drawPost(Scene.Draft scene, Slot<Object> enemy, Point post, StateView yard) {
    boolean armed = yard.get(Fighting.ARMED.of(enemy));
    String strength =
        "takes "
            + yard.get(Fighting.TOUGHNESS.of(enemy))
            + ", deals "
            + yard.get(Fighting.THREAT.of(enemy));
    Point above = at(post.x(), post.y() - 0.9);
    scene
        .add(Shape.disc(post, 0.55).in(Paint.GREY, 0.3).meaning("an empty post"))
        .add(
            Shape.disc(post, 0.55)
                .in(armed ? Paint.RED : Paint.WINE, 0.5)
                .when(enemy.isFilled())
                .titled(enemy.toString())
                .meaning(armed ? "a gunman" : "a thug"))
        .add(Shape.label(post, String.valueOf(Fighting.post(enemy))).scaled(2))
        .add(Shape.label(at(post.x(), post.y() + 0.9), strength).scaled(1.5).when(enemy.isFilled()))
        .add(
            Shape.box(at(post.x() + 0.95, post.y()), 0.6, 0.3)
                .in(Paint.AMBER)
                .when(Fighting.DROPPED.of(enemy).isTrue())
                .meaning("a dropped gun"))
        .add(blow(above, "punch", Fighting.PUNCH.of(enemy)))
        .add(blow(above, "shot", Fighting.SHOOT.of(enemy)))
        .tell(enemy.filled(), enemy.toString(), STANDING);
    Stream.of(Fighting.COLUMN, Fighting.ROW, Fighting.TOUGHNESS, Fighting.THREAT, Fighting.ARMED)
        .forEach(fixed -> scene.omit(fixed.of(enemy)));
  }

  private static Shape blow(Point place, String word, ActionRef attack) {
    return Shape.label(place, word).scaled(2).in(Paint.RED).during(Fighting.TASK.action(attack));
  }
}
