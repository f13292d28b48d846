package dev.replan.planning.search.crafting;

import static dev.replan.planning.search.crafting.Conversion.SLACK;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.crafting.Workshop.Source;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.Bits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Beam search from the goal: each round puts one more batch before the most promising endings. */
final class DemandBeam {
  /** An estimate may be too high, so only this share of it counts against the best plan. */
  private static final double TRUST = 0.5;

  /**
   * So many rounds, and as many as it is wide, may pass without a lower estimate. Longer is going
   * in circles.
   */
  private static final int PATIENCE = 16;

  private static final int SLOTS_FOR_EACH_ENDING = 64;

  /** The end of a plan, with what must be there before it. */
  @SuppressWarnings("ArrayRecordComponent") // Endings are told apart by their keys.
  private record Ending(ChoreBatch batch, double[] demand, long key, double promise) {}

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

  private final Proposals proposals;

  /** The batch whose demand and key are worked out, and which waits for its estimate. */
  private @Nullable ChoreBatch unweighed;

  private long key;

  private double[] demandAfter;
  private final double[] demand;
  private final double[] atStart;

  /** Demands that were met before, and how cheaply. A new one takes the slot of an old one. */
  private final long[] seenKeys;

  private final double[] seenCosts;
  private boolean crowded;
  private double leastEstimate = Double.POSITIVE_INFINITY;
  private int idleRounds;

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
    proposals = new Proposals(shop, meter);
    meter.charge(200 + 2L * seenKeys.length);
  }

  boolean isOver() {
    return unweighed == null
        && proposals.isEmpty()
        && round.isEmpty()
        && (kept.isEmpty() || idleRounds > PATIENCE + width);
  }

  /** Returns whether it has dropped an ending for want of room, so that a wider beam may gain. */
  boolean wasCrowded() {
    return crowded;
  }

  /** Returns whether no ending had a demand that a draft could meet. */
  boolean wasStuck() {
    return leastEstimate >= RoughPlan.STUCK;
  }

  /** Takes a step, or returns the limit that forbids it. */
  @Nullable Limit step() {
    if (unweighed != null) {
      Limit limit = meter.startEvaluation();
      if (limit == null) {
        evaluate(unweighed);
        unweighed = null;
      }
      return limit;
    }
    ChoreBatch batch = proposals.poll();
    if (batch != null) {
      unweighed = batch.cost() < best.cost() && undo(batch) && isNew(batch) ? batch : null;
      return null;
    }
    if (round.isEmpty()) {
      round.addAll(kept);
      kept.clear();
      idleRounds++;
    }
    expand(round.remove());
    return null;
  }

  private void expand(Ending ending) {
    meter.countExpansion();
    demandAfter = ending.demand;
    System.arraycopy(demandAfter, 0, atStart, 0, demand.length);
    boolean direct = undoWay(0, ending.batch.place(), atStart);
    proposals.before(ending.batch, demandAfter, direct ? atStart : demandAfter);
  }

  /** Works out the demand before a batch, or returns false if no state meets it. */
  private boolean undo(ChoreBatch batch) {
    meter.charge(60 + 3L * demand.length);
    System.arraycopy(demandAfter, 0, demand, 0, demand.length);
    ChoreBatch rest = batch.rest();
    return (rest == null || undoWay(batch.exit(), rest.place(), demand))
        && pantry.undo(batch.chore().conversion(), batch.times(), demand);
  }

  private boolean isNew(ChoreBatch batch) {
    key = keyOfDemand(batch.place());
    int slot = Math.floorMod(key, seenKeys.length);
    if (seenKeys[slot] == key && batch.cost() >= seenCosts[slot] - SLACK) {
      return false;
    }
    seenKeys[slot] = key;
    seenCosts[slot] = batch.cost();
    return true;
  }

  private void evaluate(ChoreBatch batch) {
    System.arraycopy(demand, 0, atStart, 0, demand.length);
    boolean direct = undoWay(0, batch.place(), atStart);
    if (direct && pantry.meets(atStart)) {
      best.offer(batch);
      return;
    }
    if (!direct && isStranded(batch.place())) {
      return;
    }
    double estimate = estimates.estimate(direct ? atStart : demand, batch.place(), favoured);
    if (batch.cost() + TRUST * estimate < best.cost()) {
      keep(batch, estimate);
    }
    if (estimate >= RoughPlan.STUCK) {
      proposals.fewer(batch);
    }
  }

  /** Returns whether the tolls bar the way here from every place that can pay them. */
  private boolean isStranded(int place) {
    for (int item : shop.wares) {
      for (Source source : shop.sources[item]) {
        if (source.isRefill() && estimates.isToll(item)) {
          int from = source.chore().place();
          System.arraycopy(demand, 0, atStart, 0, demand.length);
          if (from == Chore.ANYWHERE || undoWay(from, place, atStart)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private void keep(ChoreBatch batch, double estimate) {
    double promise = batch.cost() + estimate;
    if (kept.size() == width && promise >= kept.get(width - 1).promise) {
      crowded = true;
      return;
    }
    kept.removeIf(other -> other.key == key);
    if (kept.size() == width) {
      crowded = true;
      kept.remove(width - 1);
    }
    if (estimate < leastEstimate - SLACK) {
      leastEstimate = estimate;
      idleRounds = 0;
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
  private long keyOfDemand(int place) {
    long hash = place + 2L;
    for (int item = 0; item < demand.length; item++) {
      if (demand[item] > Conversion.ANY
          && (!Conversion.isNegative(item) || pantry.lacks(item, demand[item]))) {
        hash = Bits.mix(hash + item) + Double.doubleToLongBits(demand[item]);
      }
    }
    return Bits.mix(hash);
  }

  long bytes() {
    return 16L * seenKeys.length + (round.size() + kept.size()) * (400 + 8L * demand.length);
  }
}
