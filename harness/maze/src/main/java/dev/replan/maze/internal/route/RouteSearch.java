package dev.replan.maze.internal.route;

import dev.replan.maze.layout.MazeTask.Exit;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Best-first search over the routes that {@link RoomNovelty} admits.
 *
 * @param <P> a route with its price
 */
public final class RouteSearch<P extends RouteSearch.Priced> {
  /** A route with what it costs, in seconds. */
  public interface Priced {
    Route route();

    double cost();
  }

  /** Prices routes. */
  public interface Tariff<P> {
    /** Prices a route that is one move longer than a priced one; null if it cannot be walked. */
    @Nullable P price(P before, Route longer);

    /** Guesses the cost of a move that is still to come. */
    double perMove();

    /** Returns the work so far, in evaluations. */
    long evaluations();
  }

  private record Entry<P>(P priced, double rank) implements Comparable<Entry<P>> {
    @Override
    public int compareTo(Entry<P> other) {
      return Double.compare(rank, other.rank);
    }
  }

  private final Atlas atlas;
  private final Tariff<P> tariff;
  private final Queue<Entry<P>> open = new PriorityQueue<>();
  private final RoomNovelty novelty;

  public RouteSearch(Atlas atlas, Tariff<P> tariff, int routesPerRoom) {
    this.atlas = atlas;
    this.tariff = tariff;
    this.novelty = new RoomNovelty(atlas, routesPerRoom);
  }

  /**
   * Returns a route to the goal. If the routes or the evaluations run out first, it returns the
   * cheapest of those that end nearest the goal.
   */
  public P run(P start, long evaluationLimit) {
    P best = start;
    if (distance(start) != Atlas.CUT_OFF) {
      open.add(new Entry<>(start, 0));
    }
    while (!open.isEmpty() && distance(best) > 0 && tariff.evaluations() < evaluationLimit) {
      P next = open.remove().priced();
      if (novelty.admits(next.route().room(), next.route())) {
        best = distance(next) < distance(best) ? next : best;
        expand(next);
      }
    }
    return best;
  }

  private void expand(P priced) {
    Route route = priced.route();
    novelty.enter(route);
    List<Exit> exits = atlas.layout().exits(route.room());
    for (int i = 0; i < exits.size(); i++) {
      Exit exit = exits.get(i);
      if (novelty.admits(exit.room(), route)) {
        P best = tariff.price(priced, route.then(atlas, List.of(), exit));
        Route pushing = route.thenWithPush(atlas, exit);
        P other = pushing == null ? null : tariff.price(priced, pushing);
        if (other != null && (best == null || other.cost() < best.cost())) {
          best = other;
        }
        if (best != null) {
          open.add(new Entry<>(best, best.cost() + tariff.perMove() * distance(best)));
        }
      }
    }
  }

  private int distance(P priced) {
    return atlas.distance(priced.route().room());
  }
}
