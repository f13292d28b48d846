package dev.replan.pddl.validate;

import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Schema.Arm;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Goes through the outcomes of one step as an odometer does, with a wheel for each draw. */
final class Luck {
  private static final class Wheel {
    private final int[] possible;
    private int at;

    Wheel(List<Double> chances) {
      possible = IntStream.range(0, chances.size()).filter(i -> chances.get(i) > 0).toArray();
    }
  }

  private final Map<List<Integer>, Wheel> byDraw = new HashMap<>();
  private final Deque<List<Integer>> draws = new ArrayDeque<>();

  /** Returns whether the present outcome takes all of these branches. */
  boolean takes(Schema schema, List<Arm> branches, int[] binding) {
    for (Arm branch : branches) {
      Wheel wheel =
          byDraw.computeIfAbsent(
              schema.drawOf(branch, binding),
              draw -> {
                draws.push(draw);
                return new Wheel(schema.lotteries().get(branch.lottery()).chances());
              });
      if (wheel.possible[wheel.at] != branch.number()) {
        return false;
      }
    }
    return true;
  }

  /** Moves on to the next outcome, if there is one. */
  boolean advance() {
    while (!draws.isEmpty()) {
      Wheel last = Objects.requireNonNull(byDraw.get(draws.element()));
      if (++last.at < last.possible.length) {
        return true;
      }
      byDraw.remove(draws.pop());
    }
    return false;
  }
}
