package dev.replan.planning.search.crafting;

import static dev.replan.planning.search.crafting.Conversion.ANY;
import static dev.replan.planning.search.crafting.Conversion.SLACK;

import dev.replan.planning.search.crafting.Conversion.Use;
import dev.replan.planning.search.crafting.PriceList.Offer;
import dev.replan.planning.search.crafting.Workshop.Source;
import dev.replan.planning.search.engine.Meter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the cost of meeting a demand by drafting a plan for it: each item is made in one batch
 * from its cheapest source, and each batch becomes a stop on one walk. Tools are made last, that is
 * earliest, one at a time and without the tools that come after them.
 */
final class RoughPlan {
  /** The cost of an item that the draft cannot make. The search may yet find a way. */
  static final double STUCK = 1e6;

  /** An item that is short again and again is on a circle, and the rest is charged by the unit. */
  private static final int MAX_BATCHES = 3;

  private static final int MAX_LISTS = 128;

  private record Toolset(long given, long denied) {}

  private final Workshop shop;
  private final Pantry pantry;
  private final Meter meter;
  private final Map<Toolset, PriceList> lists = new HashMap<>();
  private final PriceList bare;
  private final Itinerary walk;
  private final double[] demand;

  /** By item, the time of the first stop that needs it. */
  private final double[] due;

  private final double[] tolls;
  private final int[] batches;
  private PriceList list;
  private long given;
  private long denied;
  private double cost;

  /** The part of the walk whose tolls are not yet in the demand. */
  private double untolled;

  /** No item above this rank is short. */
  private int top;

  RoughPlan(Workshop shop, Meter meter) {
    this.shop = shop;
    this.meter = meter;
    pantry = shop.pantry;
    bare = new PriceList(shop, 0, 0, meter);
    list = bare;
    lists.put(new Toolset(0, 0), bare);
    walk = new Itinerary(shop.map);
    demand = new double[pantry.items()];
    due = new double[demand.length];
    batches = new int[demand.length];
    tolls = shop.map.tolls(demand.length);
  }

  /**
   * Returns the estimate for having these amounts at this place.
   *
   * @param favoured tools that are used wherever they help, even if making them costs more
   */
  double estimate(double[] wanted, int place, long favoured) {
    for (int item = 0; item < demand.length; item++) {
      demand[item] = Math.max(wanted[item], pantry.floor(item));
    }
    Arrays.fill(due, Itinerary.END);
    cost = walk.reset(place);
    untolled = 0;
    given = favoured;
    denied = 0;
    for (int item : shop.wares) {
      given |= isShort(item) ? shop.toolBits[item] : 0;
    }
    for (int tool = -1; ; ) {
      Arrays.fill(batches, 0);
      changeList();
      while (tool >= 0 && isShort(tool)) {
        make(tool);
      }
      makeAllButTools();
      tool = dearestShortTool();
      if (tool < 0) {
        break;
      }
      given &= ~shop.toolBits[tool];
      denied |= shop.toolBits[tool];
    }
    if (shop.map.hasTolls()) {
      payTolls();
    }
    for (int item = 0; item < demand.length; item++) {
      cost += isShort(item) && !shop.totals.get(item) ? STUCK : 0;
    }
    return cost;
  }

  private void payTolls() {
    for (int item = 0; item < demand.length; item++) {
      demand[item] += tolls[item] * untolled;
    }
    top = list.order.length - 1;
    makeAllButTools();
  }

  boolean isToll(int item) {
    return tolls[item] > 0;
  }

  private boolean isShort(int item) {
    return pantry.lacks(item, demand[item]);
  }

  private void changeList() {
    Toolset tools = new Toolset(given, denied);
    PriceList known = lists.get(tools);
    if (known == null) {
      if (lists.size() == MAX_LISTS) {
        lists.clear();
      }
      known = new PriceList(shop, given, denied, meter);
      lists.put(tools, known);
    }
    list = known;
    top = list.order.length - 1;
    meter.charge(30 + 3L * demand.length);
  }

  private void makeAllButTools() {
    while (top >= 0) {
      int item = list.order[top];
      if (isShort(item) && (shop.toolBits[item] & given) == 0) {
        make(item);
      } else {
        top--;
      }
    }
  }

  private int dearestShortTool() {
    int dearest = -1;
    for (int item : shop.wares) {
      if ((shop.toolBits[item] & given) != 0
          && isShort(item)
          && (dearest < 0 || bare.prices[item] > bare.prices[dearest])) {
        dearest = item;
      }
    }
    return dearest;
  }

  private void make(int item) {
    double lacking = demand[item] - pantry.stock(item);
    Source source = ++batches[item] > MAX_BATCHES ? null : choose(item, lacking);
    if (source == null) {
      boolean circles = batches[item] > MAX_BATCHES && !Conversion.isNegative(item);
      cost += circles ? Math.min(STUCK, lacking * list.prices[item]) : STUCK;
      demand[item] = ANY;
      return;
    }
    Chore chore = source.chore();
    int times = Math.min(timesFor(source, lacking), timesLeft(source));
    double travel = walk.detour(chore.place(), due[item]) + extraTrips(source, times, item);
    cost += times * chore.cost() + travel;
    untolled += travel;
    double time = walk.stop(chore.place(), due[item]);
    for (Use use : chore.conversion().uses) {
      account(use, times, use.item() == item ? source.output() : 0);
    }
    long before = given;
    for (Use input : source.inputs()) {
      need(input, times, time);
    }
    if (given != before) {
      changeList();
    }
    meter.charge(40 + 8L * walk.stops());
  }

  /**
   * Only the sum of all changes counts against a cap, since the draft does not interleave batches.
   */
  private void account(Use use, int times, double output) {
    int item = use.item();
    if (!use.assigns()) {
      demand[item] -= times * use.change();
    } else if (use.change() >= demand[item]) {
      demand[item] = pantry.floor(item);
    } else {
      demand[item] -= times * output;
    }
    if (isShort(item)) {
      top = Math.max(top, list.rank[item]);
    }
  }

  private void need(Use input, int times, double time) {
    int item = input.item();
    demand[item] = Math.max(demand[item], input.least() + (times - 1) * input.consumed());
    due[item] = Math.min(due[item], time);
    if (isShort(item)) {
      top = Math.max(top, list.rank[item]);
      given |= shop.toolBits[item] & ~denied;
    }
  }

  private @Nullable Source choose(int item, double lacking) {
    Offer[] offers = list.offers[item];
    Source best = null;
    double least = Double.POSITIVE_INFINITY;
    for (Offer offer : offers) {
      Source source = offer.source();
      int times = timesFor(source, lacking);
      int left = timesLeft(source);
      if (left > 0 && offers.length == 1) {
        return source;
      }
      double travel = walk.detour(source.chore().place(), due[item]);
      double making = times * offer.cost() - worthInStock(source, times);
      double whole = making + travel * Math.max(1, (double) times / left);
      if (left > 0 && whole < least) {
        least = whole;
        best = source;
      }
      meter.charge(15 + 4L * walk.stops());
    }
    return best;
  }

  /** Returns the price of the inputs that need not be made, because they are to spare. */
  private double worthInStock(Source source, int times) {
    double worth = 0;
    for (Use input : source.inputs()) {
      int item = input.item();
      double spare = pantry.stock(item) - demand[item];
      if (spare > 0 && list.rank[item] >= 0 && (shop.toolBits[item] & given) == 0) {
        worth += Math.min(spare, times * input.consumed()) * list.prices[item];
      }
    }
    return worth;
  }

  private static int timesFor(Source source, double lacking) {
    return (int) Math.max(1, Math.ceil(lacking / source.output() - SLACK));
  }

  /** Returns how many goes the inputs that nothing makes are enough for. */
  private int timesLeft(Source source) {
    double times = Integer.MAX_VALUE;
    for (Use input : source.inputs()) {
      int item = input.item();
      if (list.rank[item] < 0 && input.consumed() > 0) {
        double kept = Math.max(demand[item], input.least() - input.consumed());
        times = Math.min(times, (pantry.stock(item) - kept) / input.consumed() + SLACK);
      }
    }
    return (int) Math.max(0, times);
  }

  private double extraTrips(Source source, int times, int item) {
    int trips = (times - 1) / source.batch();
    return trips == 0 ? 0 : trips * walk.roundTrip(source.chore().place(), due[item]);
  }

  long bytes() {
    return lists.size() * (200 + 120L * demand.length);
  }
}
