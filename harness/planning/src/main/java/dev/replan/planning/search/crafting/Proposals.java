package dev.replan.planning.search.crafting;

import static dev.replan.planning.search.crafting.Conversion.SLACK;

import dev.replan.planning.search.crafting.Workshop.Source;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.IntList;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The batches that are worth trying just before the end of a plan. At first they are the goals. */
final class Proposals {
  private final Workshop shop;
  private final Pantry pantry;
  private final Meter meter;
  private final Queue<ChoreBatch> waiting = new ArrayDeque<>();
  private final IntList sizes = new IntList();

  Proposals(Workshop shop, Meter meter) {
    this.shop = shop;
    this.meter = meter;
    pantry = shop.pantry;
    shop.goals.forEach(goal -> waiting.add(new ChoreBatch(goal, 1, goal.place(), 0, null)));
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  @Nullable ChoreBatch poll() {
    return waiting.poll();
  }

  /**
   * Proposes batches for the items of a demand.
   *
   * @param atStart the demand with the tolls of the way from the start
   */
  void before(ChoreBatch rest, double[] demand, double[] atStart) {
    boolean lacksWares = false;
    for (int item : shop.wares) {
      lacksWares |= make(item, Math.max(demand[item], atStart[item]), rest, demand);
    }
    if (!lacksWares) {
      shop.totals.stream().forEach(item -> make(item, demand[item], rest, demand));
    }
    meter.charge(50 + 3L * demand.length);
  }

  /** A batch that is too much for some cap may fit if it is smaller. */
  void fewer(ChoreBatch batch) {
    int times = 2 * batch.times() / 3;
    if (times > 0) {
      double cost = batch.cost() - (batch.times() - times) * batch.chore().cost();
      waiting.add(new ChoreBatch(batch.chore(), times, batch.place(), cost, batch.rest()));
    }
  }

  /**
   * Returns whether the start lacks the item. One that it has may be made all the same, since
   * earlier steps may need the stock.
   */
  private boolean make(int item, double wanted, ChoreBatch rest, double[] demand) {
    boolean lacks = pantry.lacks(item, wanted);
    for (Source source : shop.sources[item]) {
      if (lacks || (source.isRefill() && wanted > Conversion.ANY)) {
        listSizes(source, wanted, demand);
        add(source.chore(), rest);
        meter.charge(70);
      }
    }
    return lacks;
  }

  /**
   * Lists a batch that makes all that is lacking, one that leaves the remainder to another source,
   * one that uses up the stock of its inputs, and one that spares the item's own stock.
   */
  private void listSizes(Source source, double wanted, double[] demand) {
    Chore chore = source.chore();
    int item = source.product().item();
    int most = pantry.mostTimes(chore.conversion(), demand);
    sizes.clear();
    if (source.product().assigns() || chore.exit() != chore.place()) {
      addSize(1, most);
      return;
    }
    double goes = (wanted - pantry.stock(item)) / source.output();
    double enough = Math.ceil(goes - SLACK);
    addSize(enough, most);
    addSize(Math.floor(goes + SLACK), most);
    addSize(Math.min(enough, pantry.timesInStock(chore.conversion(), demand)), most);
    if (source.isRefill() && pantry.floor(item) > Conversion.ANY) {
      addSize(Math.ceil((wanted - pantry.floor(item)) / source.output() - SLACK), most);
    }
    if (source.isRefill() && Conversion.isNegative(item)) {
      // How much room earlier steps will need is not known yet.
      addSize(1, most);
    }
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

  private void add(Chore chore, ChoreBatch rest) {
    boolean stays = chore.place() == Chore.ANYWHERE;
    int place = stays ? rest.place() : chore.place();
    double travel = stays ? 0 : shop.map.distance(chore.exit(), rest.place());
    for (int i = 0; i < sizes.size() && travel < RoadMap.FAR; i++) {
      double cost = rest.cost() + travel + sizes.get(i) * chore.cost();
      waiting.add(new ChoreBatch(chore, sizes.get(i), place, cost, rest));
    }
  }
}
