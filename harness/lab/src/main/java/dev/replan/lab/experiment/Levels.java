package dev.replan.lab.experiment;

import dev.replan.worlds.Factor;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.kit.Draws;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What follows from the levels of a condition, whatever order a file gives them in. */
public final class Levels {
  private static final List<String> USUAL = Factor.USUAL.stream().map(Factor::name).toList();

  /** Orders the names of factors as columns: the usual three, and then the others by name. */
  public static final Comparator<String> ORDER =
      Comparator.<String>comparingInt(name -> isUsual(name) ? USUAL.indexOf(name) : USUAL.size())
          .thenComparing(Comparator.naturalOrder());

  private Levels() {}

  static boolean isUsual(String factor) {
    return USUAL.contains(factor);
  }

  /**
   * Returns the part of a condition that tells in a world. A further factor at its calm level is
   * left out, so that listing that level gives the episodes of a file without the factor.
   */
  public static Interference seenBy(World world, Interference condition) {
    Set<String> telling = new HashSet<>();
    for (Factor factor : world.factors()) {
      if (isUsual(factor.name()) || condition.level(factor) != factor.calm()) {
        telling.add(factor.name());
      }
    }
    Map<String, Double> levels = new LinkedHashMap<>(condition.levels());
    return levels.keySet().retainAll(telling) ? new Interference(levels) : condition;
  }

  /** Derives a seed from another and from a condition. */
  public static long derive(long seed, Interference condition) {
    long derived = seed;
    for (Factor factor : Factor.USUAL) {
      derived = Draws.derive(derived, Double.doubleToLongBits(condition.level(factor)));
    }
    for (Map.Entry<String, Double> level : new TreeMap<>(condition.levels()).entrySet()) {
      if (!isUsual(level.getKey())) {
        derived =
            Draws.derive(
                Draws.derive(derived, level.getKey()), Double.doubleToLongBits(level.getValue()));
      }
    }
    return derived;
  }
}
