package dev.replan.worlds.scene;

import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A figure whose place follows the facts. It glides to its next place during an action that sets
 * that place's fact, and the route that the plan would take it is drawn ahead of it.
 *
 * @param mark a letter or an emoji on the figure, or nothing
 * @param isAgent whether the figure shows when the agent thinks, and a zoomed view follows it
 * @param places it stands where the condition holds, and is hidden while none does
 * @param cell the counters that give its place, if it has no {@code places}
 */
public record Sprite(
    String name,
    String mark,
    Paint paint,
    double radius,
    boolean isAgent,
    Map<Condition, Point> places,
    @Nullable Cell cell) {
  private static final double RADIUS = 0.3;

  /** The counters that hold a column and a row. */
  public record Cell(IntFact x, IntFact y) {}

  public Sprite {
    if (!(radius > 0 && Double.isFinite(radius))) {
      throw new IllegalArgumentException("a sprite cannot have a radius of " + radius);
    }
    // In a fixed order, so that one episode always gives one page.
    places =
        places.entrySet().stream()
            .sorted(
                Map.Entry.comparingByValue(
                    Comparator.comparingDouble(Point::y).thenComparingDouble(Point::x)))
            .collect(
                Collectors.toMap(
                    Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new));
    places = Collections.unmodifiableMap(places);
  }

  public static Sprite agent() {
    return new Sprite("the agent", "", Paint.BLUE, RADIUS, true, Map.of(), null);
  }

  public static Sprite of(String name, String mark, Paint paint) {
    return new Sprite(name, mark, paint, RADIUS, false, Map.of(), null);
  }

  /** Puts the figure at the place whose condition holds. No two should hold at once. */
  public Sprite at(Map<Condition, Point> where) {
    return new Sprite(name, mark, paint, radius, isAgent, where, null);
  }

  /** Puts the figure in the column and row that two counters give. */
  public Sprite at(IntFact x, IntFact y) {
    return new Sprite(name, mark, paint, radius, isAgent, Map.of(), new Cell(x, y));
  }

  public Sprite scaled(double times) {
    return new Sprite(name, mark, paint, times * radius, isAgent, places, cell);
  }
}
