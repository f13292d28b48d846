package dev.replan.planning.search.crafting;

import dev.replan.planning.search.crafting.Conversion.Use;
import dev.replan.planning.search.crafting.Workshop.Source;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a unit of each item costs to make, without travel, given some tools and denied others. */
final class PriceList {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  /** Round a profitable circle prices fall for ever, so small gains are ignored. */
  private static final double GAIN = 0.99;

  /** Added where a source needs a tool that is denied. */
  private static final double LAST_RESORT = 1e5;

  private static final int MAX_ROUNDS = 40;

  /** A source, and the cost of one go with all that goes into it. */
  record Offer(Source source, double cost) {}

  /** The items that can be made, each after what its cheapest source needs. */
  final int[] order;

  /** By item, its place in the order, or -1. */
  final int[] rank;

  /** By item, the sources that do not lead back to it, and the cheapest. */
  final Offer[][] offers;

  final double[] prices;

  private final Workshop shop;
  private final long given;
  private final long denied;
  private final @Nullable Source[] cheapest;

  /** Whether an item that cannot be made so far is free while the start has some. */
  private boolean drawsOnStock;

  PriceList(Workshop shop, long given, long denied, Meter meter) {
    this.shop = shop;
    this.given = given;
    this.denied = denied;
    int items = shop.pantry.items();
    prices = new double[items];
    cheapest = new Source[items];
    Arrays.fill(prices, NEVER);
    settle(meter);
    drawsOnStock = true;
    settle(meter);

    rank = new int[items];
    Arrays.fill(rank, -1);
    BitSet[] ingredients = new BitSet[items];
    IntList sorted = new IntList();
    for (int item : shop.wares) {
      sort(item, ingredients, sorted);
    }
    order = sorted.toArray();
    offers = new Offer[items][0];
    for (int item : order) {
      offers[item] = listOffers(item, ingredients);
      meter.charge(100 + 30L * shop.sources[item].length);
    }
  }

  private void settle(Meter meter) {
    boolean changed = true;
    for (int round = 0; changed && round < MAX_ROUNDS; round++) {
      changed = false;
      for (int item : shop.wares) {
        meter.charge(12L * shop.sources[item].length);
        for (Source source : shop.sources[item]) {
          double price = cost(source) / source.output();
          if (price < GAIN * prices[item]) {
            prices[item] = price;
            cheapest[item] = source;
            changed = true;
          }
        }
      }
    }
  }

  private double cost(Source source) {
    double cost = source.chore().cost();
    for (Use input : source.inputs()) {
      int item = input.item();

      boolean inStock = !shop.pantry.lacks(item, input.least());
      if (isGiven(item)) {
        continue;
      }
      if ((shop.toolBits[item] & denied) != 0 && !inStock) {
        cost += LAST_RESORT;
      }
      if (prices[item] < NEVER || !inStock || !(drawsOnStock || shop.sources[item].length == 0)) {
        cost += amount(input, inStock) * prices[item];
      }
    }
    return cost;
  }

  /** A tool that is not there has to be made whole, however little one go wears it. */
  private double amount(Use input, boolean inStock) {
    int item = input.item();
    double amount = Math.max(input.consumed(), input.least() - shop.pantry.stock(item));
    Source source = cheapest[item];
    return source == null || inStock || shop.toolBits[item] == 0
        ? amount
        : Math.max(amount, source.output());
  }

  private boolean isGiven(int item) {
    return (shop.toolBits[item] & given) != 0;
  }

  /** Appends an item after its ingredients, and returns those with the item itself. */
  private BitSet sort(int item, BitSet[] ingredients, IntList sorted) {
    if (ingredients[item] == null) {
      ingredients[item] = new BitSet();
      ingredients[item].set(item);
      Source source = cheapest[item];
      if (source != null) {
        for (Use input : source.inputs()) {
          if (!isGiven(input.item())) {
            ingredients[item].or(sort(input.item(), ingredients, sorted));
          }
        }
        rank[item] = sorted.size();
        sorted.add(item);
      }
    }
    return ingredients[item];
  }

  private Offer[] listOffers(int item, BitSet[] ingredients) {
    List<Offer> list = new ArrayList<>();
    for (Source source : shop.sources[item]) {
      boolean circular = false;
      for (Use input : source.inputs()) {
        BitSet needed = ingredients[input.item()];
        circular |= needed != null && needed.get(item) && !isGiven(input.item());
      }
      double cost = cost(source);
      if (cost < NEVER
          && (!circular
              || source.equals(cheapest[item])
              || cost / source.output() * GAIN <= prices[item])) {
        list.add(new Offer(source, cost));
      }
    }
    return list.toArray(Offer[]::new);
  }
}
