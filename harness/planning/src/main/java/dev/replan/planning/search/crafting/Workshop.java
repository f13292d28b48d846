package dev.replan.planning.search.crafting;

import dev.replan.planning.search.crafting.Conversion.Use;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What one search can make, and with which tools. */
final class Workshop {
  /**
   * A way to make an item.
   *
   * @param output how much one go makes
   * @param batch how many goes fit between the floors and the ceilings
   * @param inputs what it consumes, and what it needs and the start lacks; caps are left out
   */
  @SuppressWarnings("ArrayRecordComponent") // Read in the innermost loops, and never compared.
  record Source(Chore chore, Use product, double output, int batch, Use[] inputs) {}

  final Pantry pantry;
  final RoadMap map;
  final List<Chore> goals;

  /** By item. */
  final Source[][] sources;

  /** The items that have a source. */
  final int[] wares;

  /**
   * By item, a bit of its own for a tool, and otherwise 0. A tool is needed but not used up in
   * making something that is counted.
   */
  final long[] toolBits;

  /** The bits of all tools. */
  final long tools;

  Workshop(Survey survey) {
    pantry = survey.pantry;
    map = survey.map;
    goals = survey.goals;
    List<List<Source>> found = new ArrayList<>();
    for (int item = 0; item < pantry.items(); item++) {
      found.add(new ArrayList<>());
    }
    toolBits = new long[pantry.items()];
    boolean[] kept = new boolean[pantry.items()];
    double[] nothing = pantry.noDemand();
    for (Chore chore : survey.chores) {
      Conversion recipe = chore.conversion();
      Use[] inputs = inputs(recipe);
      int batch = Math.max(1, pantry.mostTimes(recipe, nothing));
      boolean counts = false;
      for (Use use : recipe.uses) {
        if (use.produces() && pantry.output(use) > 0) {
          found.get(use.item()).add(new Source(chore, use, pantry.output(use), batch, inputs));
          counts |= !use.assigns() && !Conversion.isNegative(use.item());
        }
      }
      for (Use input : inputs) {
        kept[input.item()] |= counts && input.change() == 0 && !input.assigns();
      }
    }
    sources = found.stream().map(list -> list.toArray(Source[]::new)).toArray(Source[][]::new);
    long bit = 1;
    for (int item = 0; item < toolBits.length; item++) {
      if (kept[item] && sources[item].length > 0) {
        toolBits[item] = bit;
        bit <<= 1;
      }
    }
    tools = bit - 1;
    wares = IntStream.range(0, pantry.items()).filter(item -> sources[item].length > 0).toArray();
  }

  private Use[] inputs(Conversion recipe) {
    return Arrays.stream(recipe.uses)
        .filter(
            use ->
                pantry.lacks(use.item(), use.least())
                    || (use.consumed() > 0 && !Conversion.isNegative(use.item())))
        .toArray(Use[]::new);
  }
}
