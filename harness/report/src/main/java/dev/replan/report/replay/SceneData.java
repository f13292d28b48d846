package dev.replan.report.replay;

import com.google.gson.Gson;
import dev.replan.config.Names;
import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.worlds.World;
import dev.replan.worlds.scene.Form;
import dev.replan.worlds.scene.Paint;
import dev.replan.worlds.scene.Point;
import dev.replan.worlds.scene.Scene;
import dev.replan.worlds.scene.Shape;
import dev.replan.worlds.scene.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world and its scene as the page reads them; {@code shapes.js} has the same types. */
final class SceneData {
  private static final double PRECISION = 1e4;

  /** Holds while a signal lies between two bounds or, if not {@code inside}, outside them. */
  private record Test(int signal, int least, int most, boolean inside) {}

  private record Drawn(
      String kind,
      List<Double> box,
      Shape.Style style,
      @Nullable String text,
      @Nullable List<Integer> fact,
      @Nullable Test when,
      @Nullable String during,
      @Nullable String title,
      @Nullable String meaning,
      @Nullable String action,
      @Nullable List<Shape.Link> links) {}

  private record Stand(@Nullable Test when, Point at) {}

  private record Piece(
      String name,
      String mark,
      Paint paint,
      double radius,
      boolean isAgent,
      List<Stand> places,
      List<List<Integer>> cell,
      List<Stride> moves) {}

  private record Stride(String action, Point to) {}

  private record Head(
      String goal,
      List<FactWords> facts,
      Map<Character, String> legend,
      Map<Character, Paint> paints,
      List<Piece> sprites) {}

  private final World world;
  private final Scene scene;
  private final Signals signals;

  SceneData(World world) {
    this.world = world;
    this.scene = world.scene();
    this.signals = new Signals(world.task(), scene);
  }

  Signals signals() {
    return signals;
  }

  List<FactWords> facts() {
    return FactWords.of(world.task(), scene, signals);
  }

  /** Returns a packed list of the head and then each shape. */
  byte[] pack() {
    var gson = new Gson();
    Condition goal = world.task().goal();
    var head =
        new Head(
            goal.equals(Condition.always()) ? "" : goal.toString(),
            facts(),
            new TreeMap<>(world.legend()),
            new TreeMap<>(scene.paints()),
            scene.sprites().stream().map(this::piece).toList());
    Packer packer = new Packer().add("[").add(gson.toJson(head));
    scene.shapes().forEach(shape -> packer.add(",").add(gson.toJson(drawn(shape))));
    return packer.add("]").finish();
  }

  private Drawn drawn(Shape shape) {
    Form form = shape.form();
    Fact fact = form.fact();
    Action during = shape.cue().during();
    Shape.Handle handle = shape.handle();
    return new Drawn(
        Names.of(form.kind()),
        Stream.of(form.centre().x(), form.centre().y(), form.width(), form.height())
            .map(value -> Math.rint(value * PRECISION) / PRECISION)
            .toList(),
        shape.style(),
        orNull(form.text()),
        fact == null ? null : range(fact),
        test(shape.cue().condition()),
        during == null ? null : during.name(),
        orNull(shape.caption().title()),
        orNull(shape.caption().meaning()),
        handle == null ? null : handle.action().name(),
        handle == null ? null : handle.links());
  }

  private Piece piece(Sprite sprite) {
    List<Stand> places = new ArrayList<>();
    sprite.places().forEach((condition, at) -> places.add(new Stand(test(condition), at)));
    Sprite.Cell cell = sprite.cell();
    return new Piece(
        sprite.name(),
        sprite.mark(),
        sprite.paint(),
        sprite.radius(),
        sprite.isAgent(),
        places,
        cell == null ? List.of() : List.of(range(cell.x()), range(cell.y())),
        moves(sprite));
  }

  /** Finds the actions that are sure to set the fact of one of a sprite's places. */
  private List<Stride> moves(Sprite sprite) {
    List<Stride> moves = new ArrayList<>();
    for (Action action : world.task().actions()) {
      action.effects().stream()
          .filter(effect -> effect.kind() == Effect.Kind.SET && !effect.isConditional())
          .map(effect -> new Comparison(effect.fact(), Comparison.Relation.EQUAL, effect.value()))
          .map(sprite.places()::get)
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresent(to -> moves.add(new Stride(action.name(), to)));
    }
    return moves;
  }

  private List<Integer> range(Fact fact) {
    return List.of(signals.of(fact), fact.min(), fact.max());
  }

  private @Nullable Test test(Condition condition) {
    if (!(condition instanceof Comparison comparison)) {
      return condition.equals(Condition.always())
          ? null
          : new Test(signals.of(condition), 1, 1, true);
    }
    Fact fact = comparison.fact();
    int value = comparison.value();
    return switch (comparison.relation()) {
      case EQUAL -> new Test(signals.of(fact), value, value, true);
      case NOT_EQUAL -> new Test(signals.of(fact), value, value, false);
      case AT_LEAST -> new Test(signals.of(fact), value, fact.max(), true);
      case AT_MOST -> new Test(signals.of(fact), fact.min(), value, true);
    };
  }

  /** What is null is left out of the page. */
  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
