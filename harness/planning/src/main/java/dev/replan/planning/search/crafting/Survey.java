package dev.replan.planning.search.crafting;

import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.search.crafting.RoadMap.Road;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds out, a place at a time, where the agent can go from the start and what it can do there. It
 * asks the task itself, so costs that are code, noise and barred actions all count.
 */
final class Survey {
  private static final int MAX_PLACES = 1024;

  final Pantry pantry;
  final RoadMap map;
  final List<Chore> goals = new ArrayList<>();
  final List<Chore> chores = new ArrayList<>();

  final Cookbook book;
  private final ForwardSpace space;
  private final Meter meter;
  private final long[] start;
  private final long[] next;
  private final MutableState view;

  /** For each place, the start with the agent moved there. */
  private final List<long[]> places = new ArrayList<>();

  private final Map<BitSet, Integer> numbers = new HashMap<>();
  private final long[] positionBits;
  private final BitSet uncharted = new BitSet();

  Survey(Cookbook book, ForwardSpace space, Meter meter, long[] start) {
    this.book = book;
    this.space = space;
    this.meter = meter;
    this.start = start;
    next = new long[start.length];
    view = book.task.initial().mutableCopy();
    pantry = new Pantry(book, start);
    map = new RoadMap(meter);
    positionBits = new long[start.length];
    for (Fact fact : book.position) {
      for (long bit = 1; bit <= (long) fact.max() - fact.min(); bit *= 2) {
        long[] single = new long[start.length];
        fact.write(single, (int) (fact.min() + bit));
        for (int i = 0; i < single.length; i++) {
          positionBits[i] |= single[i];
        }
      }
    }
    number(start);
    uncharted.set(0);
    meter.charge(1000 + 60L * (book.recipes.size() + book.moves.size()));
  }

  /** Takes a step, and returns whether the survey is complete. */
  boolean advance() {
    if (map.places() < places.size()) {
      visit(map.places());
      return false;
    }
    int place = uncharted.nextSetBit(0);
    map.chart(place);
    uncharted.clear(place);
    return uncharted.isEmpty();
  }

  private void visit(int place) {
    view.loadWords(places.get(place), 0);
    book.task.derive(view);
    long[] state = new long[start.length];
    view.copyWords(state, 0);
    meter.charge(15L * (book.recipes.size() + book.moves.size()));
    offer(book.goals, goals, place, state);
    offer(book.recipes, chores, place, state);
    List<Road> roads = new ArrayList<>();
    for (Conversion move : book.moves) {
      double cost = cost(move, state);
      if (cost < Double.POSITIVE_INFINITY && places.size() < MAX_PLACES) {
        space.apply(move.operator, state, next);
        Chore chore = new Chore(move, place, number(next), cost);
        boolean isSpecial = book.isSpecial(move);
        roads.add(new Road(chore, !isSpecial && pantry.allows(move)));
        if (isSpecial) {
          chores.add(chore);
          uncharted.set(place);
          uncharted.set(chore.exit());
        }
        meter.charge(80);
      }
    }
    map.add(roads);
  }

  private void offer(List<Conversion> conversions, List<Chore> out, int place, long[] state) {
    for (Conversion conversion : conversions) {
      if (conversion.isLocal || place == 0) {
        double cost = cost(conversion, state);
        if (cost < Double.POSITIVE_INFINITY) {
          int site = conversion.isLocal ? place : Chore.ANYWHERE;
          out.add(new Chore(conversion, site, site, cost));
          uncharted.set(place);
        }
      }
    }
  }

  /** Returns the cost at the place in view, or infinity if it cannot be done there. */
  private double cost(Conversion conversion, long[] state) {
    int operator = conversion.operator;
    if (operator == Conversion.GOAL || !book.runsCode.get(operator) || pantry.allows(conversion)) {
      if (!conversion.setting.holds(view)) {
        return Double.POSITIVE_INFINITY;
      }
      return operator == Conversion.GOAL ? 0 : space.cost(operator, state);
    }
    long[] stocked = stocked(conversion, state);
    return space.isApplicable(operator, stocked)
        ? space.cost(operator, stocked)
        : Double.POSITIVE_INFINITY;
  }

  /** The game's code may count on the rest of a precondition, so it sees a state that meets it. */
  private long[] stocked(Conversion conversion, long[] state) {
    long[] stocked = state.clone();
    for (Conversion.Use use : conversion.uses) {
      if (pantry.lacks(use.item(), use.least())) {
        double value = Conversion.isNegative(use.item()) ? -use.least() : use.least();
        book.gauges.get(use.item() / 2).write(stocked, value);
      }
    }
    meter.charge(50);
    return stocked;
  }

  private int number(long[] state) {
    long[] position = new long[start.length];
    long[] moved = new long[start.length];
    for (int i = 0; i < start.length; i++) {
      position[i] = state[i] & positionBits[i];
      moved[i] = position[i] | (start[i] & ~positionBits[i]);
    }
    int number = numbers.computeIfAbsent(BitSet.valueOf(position), key -> places.size());
    if (number == places.size()) {
      places.add(moved);
    }
    return number;
  }

  long bytes() {
    return map.bytes() + 40L * chores.size() + (128 + 16L * start.length) * places.size();
  }
}
