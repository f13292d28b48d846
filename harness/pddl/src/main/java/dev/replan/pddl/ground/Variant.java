package dev.replan.pddl.ground;

import dev.replan.pddl.ground.Consequence.Gamble;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** One way in which a ground action can turn out. Its consequence has no gambles. */
public record Variant(double chance, Consequence consequence) {
  private static final Comparator<Variant> LIKELIEST_FIRST =
      Comparator.comparingDouble(Variant::chance).reversed();

  /** Returns how many ways there are, which may be far too many to list. */
  public static double count(Consequence whole) {
    double count = 1;
    for (Gamble gamble : whole.gambles()) {
      count *= gamble.branches().stream().mapToDouble(Variant::count).sum();
    }
    return count;
  }

  /** Lists every way, the likeliest first. */
  public static List<Variant> all(Consequence whole) {
    List<Variant> variants = List.of(new Variant(1, whole));
    for (Gamble gamble : whole.gambles()) {
      List<Variant> ways = of(gamble, Variant::all);
      variants =
          variants.stream()
              .flatMap(soFar -> ways.stream().map(way -> joined(List.of(soFar, way))))
              .toList();
    }
    return variants.stream().sorted(LIKELIEST_FIRST).toList();
  }

  /** Lists the likeliest way, and those that differ from it in one gamble. */
  static List<Variant> nearLikeliest(Consequence whole) {
    List<List<Variant>> ways =
        whole.gambles().stream().map(gamble -> of(gamble, Variant::nearLikeliest)).toList();
    List<Variant> parts = new ArrayList<>(ways.stream().map(each -> each.get(0)).toList());
    parts.add(new Variant(1, whole));
    List<Variant> variants = new ArrayList<>(List.of(joined(parts)));
    for (int i = 0; i < ways.size(); i++) {
      for (Variant other : ways.get(i).subList(1, ways.get(i).size())) {
        parts.set(i, other);
        variants.add(joined(parts));
      }
      parts.set(i, ways.get(i).get(0));
    }
    variants.sort(LIKELIEST_FIRST);
    return variants;
  }

  private static List<Variant> of(Gamble gamble, Function<Consequence, List<Variant>> lister) {
    List<Variant> ways = new ArrayList<>();
    for (int i = 0; i < gamble.chances().size(); i++) {
      double chance = gamble.chances().get(i);
      if (chance > 0) {
        for (Variant way : lister.apply(gamble.branches().get(i))) {
          ways.add(new Variant(chance * way.chance, way.consequence));
        }
      }
    }
    ways.sort(LIKELIEST_FIRST);
    return ways;
  }

  private static Variant joined(List<Variant> parts) {
    return new Variant(
        parts.stream().mapToDouble(Variant::chance).reduce(1, (a, b) -> a * b),
        Consequence.certainPartsOf(parts.stream().map(Variant::consequence).toList()));
  }
}
