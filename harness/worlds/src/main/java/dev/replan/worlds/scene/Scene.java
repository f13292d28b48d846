package dev.replan.worlds.scene;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Fact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a replay shows of a world. Its words are always shown as text. If the simulation has a
 * picture, that lies underneath, with the centre of its first cell at (0, 0).
 *
 * @param shapes from the back to the front
 * @param paints of the picture's characters
 * @param phrases how the log words some flags, which then get no lane and are not listed
 * @param omitted the facts that the log, the lanes and the list of facts leave out
 */
public record Scene(
    List<Shape> shapes,
    List<Sprite> sprites,
    Map<Character, Paint> paints,
    Map<BoolFact, Phrase> phrases,
    Set<Fact> omitted) {

  /** Leaves a world to be shown by its facts, and by its picture if it has one. */
  public static final Scene NONE = builder().build();

  /** The words for a kind of flag, such as "opens", "closes", "open" and "closed". */
  public record Wording(String sets, String clears, String whenTrue, String whenFalse) {}

  /** The thing that a flag is about, and the words for what happens to it. */
  public record Phrase(String subject, Wording wording) {}

  public Scene {
    shapes = List.copyOf(shapes);
    sprites = List.copyOf(sprites);
    paints = Map.copyOf(paints);
    phrases = Map.copyOf(phrases);
    omitted = Set.copyOf(omitted);
  }

  public static Draft builder() {
    return new Draft();
  }

  /** A scene in the making. */
  public static final class Draft {
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Sprite> sprites = new ArrayList<>();
    private final Map<Character, Paint> paints = new HashMap<>();
    private final Map<BoolFact, Phrase> phrases = new HashMap<>();
    private final Set<Fact> omitted = new HashSet<>();

    private Draft() {}

    /** Draws a shape over those before it. */
    public Draft add(Shape shape) {
      shapes.add(shape);
      return this;
    }

    public Draft add(Sprite sprite) {
      sprites.add(sprite);
      return this;
    }

    /** Chooses the paint for a character of the simulation's picture. */
    public Draft paint(char mark, Paint paint) {
      paints.put(mark, paint);
      return this;
    }

    /** Has the log say "opens the gate" where it would name the flag. */
    public Draft tell(BoolFact flag, String subject, Wording wording) {
      phrases.put(flag, new Phrase(subject, wording));
      return this;
    }

    /** Keeps a fact out of the log, the lanes and the list of facts. */
    public Draft omit(Fact fact) {
      omitted.add(fact);
      return this;
    }

    public Scene build() {
      return new Scene(shapes, sprites, paints, phrases, omitted);
    }
  }
}
