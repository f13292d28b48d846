package dev.replan.planning.search.crafting;

import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cheapest ways between places. Plans start at place 0. */
final class RoadMap {
  /** The distance where there is no way. It is finite so that detours can be subtracted. */
  static final double FAR = 1e12;

  /** A road that is not open is taken only where no other leads. */
  private static final double BARRIER = 1e7;

  /** A move from one place. It is open if the start allows it and it has no toll of its own. */
  record Road(Chore move, boolean isOpen) {}

  private final Meter meter;
  private final List<List<Road>> roads = new ArrayList<>();
  private double[][] distances = {};
  private @Nullable Road[][] arrivals = {};
  private boolean hasTolls;
  private long bytes;

  RoadMap(Meter meter) {
    this.meter = meter;
  }

  /** Adds the next place. */
  void add(List<Road> leaving) {
    roads.add(leaving);
    hasTolls |= leaving.stream().anyMatch(road -> road.move.conversion().uses.length > 0);
    bytes += 64L * leaving.size();
  }

  int places() {
    return roads.size();
  }

  /** Returns whether some road needs or changes an item. */
  boolean hasTolls() {
    return hasTolls;
  }

  /** Returns, by item, how much the roads consume on average for each unit of distance. */
  double[] tolls(int items) {
    double[] tolls = new double[items];
    double length = 0;
    for (List<Road> leaving : roads) {
      for (Road road : leaving) {
        length += road.move.cost();
        for (Conversion.Use use : road.move.conversion().uses) {
          tolls[use.item()] += use.consumed();
        }
      }
    }
    for (int item = 0; item < items; item++) {
      tolls[item] = length > 0 ? tolls[item] / length : 0;
    }
    return tolls;
  }

  /** Finds the ways from one place, once all places are added. */
  void chart(int from) {
    if (distances.length == 0) {
      distances = new double[places()][];
      arrivals = new Road[places()][];
    }
    double[] distance = new double[places()];
    double[] effort = new double[places()];
    @Nullable Road[] arrival = new Road[places()];
    boolean[] queued = new boolean[places()];
    Arrays.fill(distance, FAR);
    Arrays.fill(effort, FAR);
    distance[from] = 0;
    effort[from] = 0;
    IntList queue = new IntList();
    queue.add(from);
    for (int next = 0; next < queue.size(); next++) {
      int here = queue.get(next);
      queued[here] = false;
      meter.charge(20 + 6L * roads.get(here).size());
      for (Road road : roads.get(here)) {
        int there = road.move.exit();
        double through = effort[here] + road.move.cost() + (road.isOpen ? 0 : BARRIER);
        if (through < effort[there]) {
          effort[there] = through;
          distance[there] = distance[here] + road.move.cost();
          arrival[there] = road;
          if (!queued[there]) {
            queued[there] = true;
            queue.add(there);
          }
        }
      }
    }
    distances[from] = distance;
    arrivals[from] = arrival;
    bytes += 12L * places();
  }

  /** Takes a charted place, and any other or {@link Chore#ANYWHERE}. */
  double distance(int from, int to) {
    return to == Chore.ANYWHERE ? 0 : distances[from][to];
  }

  /** Returns the moves of a way, last first. */
  List<Conversion> wayBack(int from, int to) {
    List<Conversion> way = new ArrayList<>();
    if (to == Chore.ANYWHERE || to == from) {
      return way;
    }
    for (Road road = arrivals[from][to]; road != null; road = arrivals[from][road.move.place()]) {
      way.add(road.move.conversion());
    }
    meter.charge(20 + 10L * way.size());
    return way;
  }

  long bytes() {
    return bytes;
  }
}
