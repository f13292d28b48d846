package dev.replan.worlds.hybrid;

import dev.replan.planning.search.engine.Meter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The chance of a win before the time-out, by backward induction over the junctures that are known.
 * Patience treats every delay alike, but near the end a safe way that is too long is worth nothing.
 */
final class Endgame {
  /** With time for more actions than this, patience is a close enough stand-in. */
  static final int MOST_TURNS = 100;

  /** Another option must be better by so much, since the unknown counts as lost here. */
  private static final double MARGIN = 0.005;

  private final double turn;
  private final Meter meter;
  private final Map<Juncture, double[]> chances = new HashMap<>();
  private final int turns;

  /** Counts time in turns of so many seconds. */
  Endgame(double timeLeft, double turn, Meter meter) {
    this.turn = turn;
    this.meter = meter;
    this.turns = (int) (timeLeft / turn);
  }

  /** Returns the likeliest option to win in time, or the given one if none is clearly better. */
  Juncture.Option improve(Juncture root, Juncture.Option given) {
    Juncture.Option best = given;
    double most = chance(given, turns) + MARGIN;
    for (Juncture.Option option : root.options) {
      double chance = chance(option, turns);
      if (chance > most) {
        most = chance;
        best = option;
      }
    }
    return best;
  }

  /** An option that takes 1.25 turns takes one turn three times in four, and else two. */
  private double chance(Juncture.Option option, int left) {
    double taken = Math.max(1, option.seconds() / turn);
    double over = taken - Math.floor(taken);
    int after = left - (int) Math.min(taken, left + 1);
    double sum = 0;
    for (int i = 0; i < option.outcomes().length; i++) {
      Juncture next = option.outcomes()[i];
      sum +=
          option.chances()[i]
              * ((1 - over) * chance(next, after)
                  + (over > 0 ? over * chance(next, after - 1) : 0));
    }
    meter.charge(3L * Work.TO_WEIGH * option.outcomes().length);
    return sum;
  }

  private double chance(Juncture at, int left) {
    if (left < 0 || at.options.isEmpty()) {
      return left >= 0 && at.guess == 0 ? 1 : 0;
    }
    double[] byTurns = chances.computeIfAbsent(at, first -> unknown());
    if (Double.isNaN(byTurns[left])) {
      double most = 0;
      for (Juncture.Option option : at.options) {
        most = Math.max(most, chance(option, left));
      }
      byTurns[left] = most;
    }
    return byTurns[left];
  }

  private double[] unknown() {
    double[] byTurns = new double[turns + 1];
    Arrays.fill(byTurns, Double.NaN);
    return byTurns;
  }
}
