package dev.replan.planning.search.crafting;

import static dev.replan.planning.search.crafting.Conversion.SLACK;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.crafting.Workshop.Source;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Beam search from the goal: each round puts one more batch before the most promising endings. */
final class DemandBeam {
  /** An estimate may be too high, so only this share of it counts against the best plan. */
  private static final double TRUST = 0.8;

  private static final int SLOTS_FOR_EACH_ENDING = 64;

  /** The end of a plan, with what must be there before it. */
  @SuppressWarnings("ArrayRecordComponent") // Endings are told apart by their keys.
  private record Ending(Batch batch, double[] demand, long key, double promise) {}

  private final Workshop shop;
  private final Pantry pantry;
  private final RoughPlan estimates;
  private final CheapestPlan best;
  private final Meter meter;
  private final int width;
  private final long favoured;

  private final Queue<Ending> round = new ArrayDeque<>();

  /** The next round, most promising first. */
  private final List<Ending> kept = new ArrayList<>();

  /** Longer endings that wait for their estimate. */
  private final Queue<Batch> candidates = new ArrayDeque<>();

  private double[] demandAfter;
  private final double[] demand;
  private final double[] atStart;
  private final IntList sizes = new IntList();

  /** Demands that were met before, and how cheaply. A new one takes the slot of an old one. */
  private final long[] seenKeys;

  private final double[] seenCosts;
  private boolean crowded;

  DemandBeam(
      Workshop shop,
      RoughPlan estimates,
      CheapestPlan best,
      Meter meter,
      int width,
      long favoured) {
    this.shop = shop;
    this.estimates = estimates;
    this.best = best;
    this.meter = meter;
    this.width = width;
    this.favoured = favoured;
    pantry = shop.pantry;
    demandAfter = pantry.noDemand();
    demand = pantry.noDemand();
    atStart = pantry.noDemand();
    seenKeys = new long[SLOTS_FOR_EACH_ENDING * Math.max(4, width)];
    seenCosts = new double[seenKeys.length];
    shop.goals.forEach(goal -> candidates.add(new Batch(goal, 1, goal.place(), 0, null)));
    meter.charge(200 + 2L * seenKeys.length);
  }

  boolean isOver() {
    return candidates.isEmpty() && round.isEmpty() && kept.isEmpty();
  }

  /** Returns whether it has dropped an ending for want of room, so that a wider beam may gain. */
  boolean wasCrowded() {
    return crowded;
  }

  /** Takes a step, or returns the limit that forbids it. */
  @Nullable Limit step() {
    if (!candidates.isEmpty()) {
      Limit limit = weigh(candidates.element());
      if (limit == null) {
        candidates.remove();
      }
      return limit;
    }
    if (round.isEmpty()) {
      round.addAll(kept);
      kept.clear();
    }
    expand(round.remove());
    return null;
  }

  private void expand(Ending ending) {
    meter.countExpansion();
    demandAfter = ending.demand;
    System.arraycopy(demandAfter, 0, atStart, 0, demand.length);
    if (!undoWay(0, ending.batch.place(), atStart)) {
      System.arraycopy(demandAfter, 0, atStart, 0, demand.length);
    }
    for (int item : shop.wares) {
      double wanted = Math.max(demandAfter[item], atStart[item]);
      if (pantry.lacks(item, wanted)) {
        for (Source source : shop.sources[item]) {
          propose(source, wanted, ending.batch);
        }
      }
    }
    meter.charge(50 + 3L * demand.length);
  }

  /**
   * Tries a batch that makes all that is lacking, one that leaves the remainder to another source,
   * one that spares the stock for earlier needs, and one that uses up the stock of its inputs.
   */
  private void propose(Source source, double wanted, Batch rest) {
    Chore chore = source.chore();
    int item = source.product().item();
    int most = pantry.mostTimes(chore.conversion(), demandAfter);
    double goes = (wanted - pantry.stock(item)) / source.output();
    sizes.clear();
    if (source.product().assigns()) {
      addSize(1, most);
    } else {
      double enough = Math.ceil(goes - SLACK);
      addSize(enough, most);
      addSize(Math.floor(goes + SLACK), most);
      if (pantry.floor(item) > Conversion.ANY && !Conversion.isNegative(item)) {
        addSize(Math.ceil((wanted - pantry.floor(item)) / source.output() - SLACK), most);
      }
      addSize(Math.min(enough, pantry.timesInStock(chore.conversion(), demandAfter)), most);
    }
    int place = chore.place() == Chore.ANYWHERE ? rest.place() : chore.place();
    double travel = place == rest.place() ? 0 : shop.map.distance(place, rest.place());
    for (int i = 0; i < sizes.size() && travel < RoadMap.FAR; i++) {
      double cost = rest.cost() + travel + sizes.get(i) * chore.cost();
      if (cost < best.cost()) {
        candidates.add(new Batch(chore, sizes.get(i), place, cost, rest));
      }
    }
    meter.charge(70);
  }

  private void addSize(double times, int most) {
    int size = (int) Math.min(times, most);
    for (int i = 0; i < sizes.size(); i++) {
      if (sizes.get(i) == size) {
        return;
      }
    }
    if (size > 0) {
      sizes.add(size);
    }
  }

  private @Nullable Limit weigh(Batch batch) {
    System.arraycopy(demandAfter, 0, demand, 0, demand.length);
    Batch rest = batch.rest();
    long key = 0;
    int slot = 0;
    boolean isNew =
        (rest == null || undoWay(batch.place(), rest.place(), demand))
            && pantry.undo(batch.chore().conversion(), batch.times(), demand);
    if (isNew) {
      key = key(batch.place());
      slot = Math.floorMod(key, seenKeys.length);
      isNew = seenKeys[slot] != key || batch.cost() < seenCosts[slot] - SLACK;
    }
    Limit limit = isNew ? meter.startEvaluation() : null;
    if (limit != null) {
      return limit;
    }
    meter.charge(60 + 3L * demand.length);
    if (isNew) {
      seenKeys[slot] = key;
      seenCosts[slot] = batch.cost();
      evaluate(batch, key);
    }
    return null;
  }

  private void evaluate(Batch batch, long key) {
    System.arraycopy(demand, 0, atStart, 0, demand.length);
    boolean direct = undoWay(0, batch.place(), atStart);
    if (direct && pantry.meets(atStart)) {
      best.offer(batch);
      return;
    }
    double estimate = estimates.estimate(direct ? atStart : demand, batch.place(), favoured);
    if (batch.cost() + TRUST * estimate < best.cost()) {
      keep(batch, key, batch.cost() + estimate);
    }
  }

  private void keep(Batch batch, long key, double promise) {
    if (kept.size() == width && promise >= kept.get(width - 1).promise) {
      crowded = true;
      return;
    }
    kept.removeIf(other -> other.key == key);
    if (kept.size() == width) {
      crowded = true;
      kept.remove(width - 1);
    }
    int place = kept.size();
    while (place > 0 && kept.get(place - 1).promise > promise) {
      place--;
    }
    kept.add(place, new Ending(batch, demand.clone(), key, promise));
    meter.charge(50 + 4L * kept.size() + demand.length);
  }

  private boolean undoWay(int from, int to, double[] amounts) {
    if (shop.map.hasTolls()) {
      for (Conversion move : shop.map.wayBack(from, to)) {
        if (!pantry.undo(move, 1, amounts)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Caps that the start keeps to are left out: they seldom matter, and would tell all apart. */
  private long key(int place) {
    long key = place + 2L;
    for (int item = 0; item < demand.length; item++) {
      if (demand[item] > Conversion.ANY
          && (!Conversion.isNegative(item) || pantry.lacks(item, demand[item]))) {
        key = Bits.mix(key + item) + Double.doubleToLongBits(demand[item]);
      }
    }
    return Bits.mix(key);
  }

  long bytes() {
    return 16L * seenKeys.length + (round.size() + kept.size()) * (400 + 8L * demand.length);
  }
}
