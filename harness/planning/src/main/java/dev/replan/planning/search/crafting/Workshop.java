package dev.replan.planning.search.crafting;

import static dev.replan.planning.search.crafting.Conversion.isNegative;

import dev.replan.planning.search.crafting.Conversion.Use;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one search can make, and with which tools. */
final class Workshop {
  /**
   * A way to make an item.
   *
   * @param output how much one go makes
   * @param batch how many goes fit between the floors and the ceilings
   * @param inputs the goods that it consumes, and what it needs and the start lacks
   * @param isRefill whether it is worth trying before the item runs short
   */
  @SuppressWarnings("ArrayRecordComponent") // Read in the innermost loops, and never compared.
  record Source(
      Chore chore, Use product, double output, int batch, Use[] inputs, boolean isRefill) {}

  private static final int LASTING = 4;

  final Pantry pantry;
  final RoadMap map;
  final List<Chore> goals;

  /** By item. */
  final Source[][] sources;

  /** The items that have a source, but for the totals. */
  final int[] wares;

  /** See {@link Cookbook#totals}. */
  final BitSet totals;

  /**
   * By item, a bit of its own for a tool, and otherwise 0. A tool wears out slowly, or is needed
   * but not used up in making something that is counted. There are bits for the first 64.
   */
  final long[] toolBits;

  /** The bits of all tools. */
  final long tools;

  Workshop(Survey survey, BitSet totals) {
    pantry = survey.pantry;
    map = survey.map;
    goals = survey.goals;
    this.totals = totals;
    List<List<Source>> found = new ArrayList<>();
    for (int item = 0; item < pantry.items(); item++) {
      found.add(new ArrayList<>());
    }
    BitSet kept = new BitSet();
    double[] mostConsumed = new double[pantry.items()];
    for (Chore chore : survey.chores) {
      add(chore, found, kept);
      for (Use use : chore.conversion().uses) {
        mostConsumed[use.item()] = Math.max(mostConsumed[use.item()], use.consumed());
      }
    }
    sources = found.stream().map(list -> list.toArray(Source[]::new)).toArray(Source[][]::new);
    wares =
        IntStream.range(0, pantry.items())
            .filter(item -> sources[item].length > 0 && !totals.get(item))
            .toArray();
    toolBits = new long[pantry.items()];
    long bit = 1;
    for (int item : wares) {
      if (kept.get(item) || (!isNegative(item) && wearsOut(item, mostConsumed[item]))) {
        toolBits[item] = bit;
        bit <<= 1;
      }
    }
    tools = bit - 1;
  }

  private void add(Chore chore, List<List<Source>> found, BitSet kept) {
    Conversion recipe = chore.conversion();
    Use[] inputs =
        Stream.concat(Arrays.stream(recipe.uses).filter(this::isInput), keysTo(chore.place()))
            .toArray(Use[]::new);
    int most = chore.exit() == chore.place() ? pantry.mostTimes(recipe, pantry.noDemand()) : 1;
    int batch = Math.max(1, most);
    boolean makesGoods = false;
    boolean makesMany = false;
    for (Use use : recipe.uses) {
      boolean isGood = isProduct(use) && !isNegative(use.item());
      makesGoods |= isGood;
      makesMany |= isGood && !use.assigns();
    }
    for (Use use : recipe.uses) {
      if (isProduct(use)) {
        boolean isRefill = !isNegative(use.item()) || !makesGoods;
        found
            .get(use.item())
            .add(new Source(chore, use, pantry.output(use), batch, inputs, isRefill));
      }
    }
    for (Use input : inputs) {
      if (makesMany && !input.changes()) {
        kept.set(input.item());
      }
    }
  }

  /** Returns what the way to a place needs and the start lacks. */
  private Stream<Use> keysTo(int place) {
    if (!map.hasTolls()) {
      return Stream.empty();
    }
    return map.wayBack(0, place).stream()
        .flatMap(move -> Arrays.stream(move.uses))
        .filter(use -> pantry.lacks(use.item(), use.least()))
        .distinct();
  }

  /** Returns whether an item is made of others, and lasts for many goes of whatever consumes it. */
  private boolean wearsOut(int item, double mostConsumed) {
    return mostConsumed > 0
        && Arrays.stream(sources[item])
            .allMatch(
                source ->
                    source.inputs.length > 0
                        && (source.product.assigns() || source.output >= LASTING * mostConsumed));
  }

  private boolean isProduct(Use use) {
    return use.produces() && pantry.output(use) > 0;
  }

  private boolean isInput(Use use) {
    return !totals.get(use.item())
        && (pantry.lacks(use.item(), use.least())
            || (use.consumed() > 0 && !isNegative(use.item())));
  }
}
