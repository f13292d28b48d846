package dev.replan.maze.internal.route;

import dev.replan.maze.MazeTask.Exit;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Best-first search over routes. A room is entered again only by a route that has passed a useful
 * button which no earlier route to it had: novelty pruning (Lipovetzky and Geffner, 2012) on pairs
 * of rooms. That allows detours to buttons, and makes the search incomplete.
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
  private final int routesPerRoom;
  private final Queue<Entry<P>> open = new PriorityQueue<>();
  private final int[] entered;
  private final RoomSet[] unseen;

  public RouteSearch(Atlas atlas, Tariff<P> tariff, int routesPerRoom) {
    this.atlas = atlas;
    this.tariff = tariff;
    this.routesPerRoom = routesPerRoom;
    this.entered = new int[atlas.layout().maze().grid().rooms()];
    this.unseen = new RoomSet[entered.length];
    Arrays.setAll(unseen, atlas::usefulFor);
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
      if (isNovel(next.route().room(), next.route().visited())) {
        best = distance(next) < distance(best) ? next : best;
        expand(next);
      }
    }
    return best;
  }

  private void expand(P priced) {
    Route route = priced.route();
    entered[route.room()]++;
    unseen[route.room()] = unseen[route.room()].minus(route.visited());
    List<Exit> exits = atlas.layout().exits(route.room());
    for (int i = 0; i < exits.size(); i++) {
      Exit exit = exits.get(i);
      if (isNovel(exit.room(), route.visited())) {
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

  private boolean isNovel(int room, RoomSet visited) {
    return entered[room] == 0 || (entered[room] < routesPerRoom && visited.meets(unseen[room]));
  }

  private int distance(P priced) {
    return atlas.distance(priced.route().room());
  }
}
