package dev.replan.planning.search.crafting;

import java.util.Arrays;

/** A walk from the start to some place, into which further stops are put where they cost least. */
final class Itinerary {
  /** The time of the last stop. The start has 0, and times only tell the order of stops. */
  static final double END = 1;

  private final RoadMap map;
  private int[] places = new int[16];
  private double[] times = new double[16];
  private int stops;
  private int gap;

  Itinerary(RoadMap map) {
    this.map = map;
  }

  /** Begins with the direct way, and returns its length. */
  double reset(int last) {
    places[1] = last;
    times[1] = END;
    stops = 2;
    return map.distance(0, last);
  }

  int stops() {
    return stops;
  }

  /** Returns the least that a stop at a place adds, if it must come no later than some time. */
  double detour(int place, double due) {
    if (place == Chore.ANYWHERE) {
      return 0;
    }
    double least = Double.POSITIVE_INFINITY;
    for (int i = 1; i < stops && (i == 1 || times[i] <= due); i++) {
      double added =
          map.distance(places[i - 1], place)
              + map.distance(place, places[i])
              - map.distance(places[i - 1], places[i]);
      // A late stop leaves the most choice for the stops that must come before it.
      if (added <= least) {
        least = added;
        gap = i;
      }
    }
    return least;
  }

  /** Makes the stop that {@link #detour} prices, and returns its time. */
  double stop(int place, double due) {
    if (place == Chore.ANYWHERE) {
      return due;
    }
    detour(place, due);
    if (places[gap] != place) {
      if (stops == places.length) {
        places = Arrays.copyOf(places, 2 * stops);
        times = Arrays.copyOf(times, 2 * stops);
      }
      System.arraycopy(places, gap, places, gap + 1, stops - gap);
      System.arraycopy(times, gap, times, gap + 1, stops - gap);
      places[gap] = place;
      times[gap] = (times[gap - 1] + times[gap + 1]) / 2;
      stops++;
    }
    return times[gap];
  }

  /** Returns the way from a place to the stop at some time, and back. */
  double roundTrip(int place, double time) {
    int stop = 0;
    while (stop < stops - 1 && times[stop] < time) {
      stop++;
    }
    return place == Chore.ANYWHERE ? 0 : 2 * map.distance(place, places[stop]);
  }
}
