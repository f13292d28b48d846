package dev.replan.worlds.hybrid;

import dev.replan.planning.search.engine.Meter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Works out what the junctures that can be reached from one are worth. */
final class ValueIteration {
  private static final double TOLERANCE = 1e-6;

  /** A large graph gets so many sweeps, and a small one as many as fit in so many weighings. */
  private static final int LEAST_SWEEPS = 20;

  private static final long MOST_WEIGHINGS = 300_000;

  private final Meter meter;
  private int marks;

  ValueIteration(Meter meter) {
    this.meter = meter;
  }

  /** Returns a {@link Juncture#mark} that no juncture has. */
  int newMark() {
    return ++marks;
  }

  void solve(Juncture root, double patience) {
    List<Juncture> order = lastFirst(root, juncture -> juncture.options);
    long outcomes = 1;
    for (Juncture juncture : order) {
      juncture.reset(patience);
      for (Juncture.Option option : juncture.options) {
        outcomes += option.outcomes().length;
      }
    }
    order.removeIf(juncture -> juncture.options.isEmpty());
    double change = 1;
    for (long left = Math.max(LEAST_SWEEPS, MOST_WEIGHINGS / outcomes);
        left > 0 && change > TOLERANCE;
        left--) {
      change = 0;
      for (Juncture juncture : order) {
        change = Math.max(change, juncture.update(patience));
      }
      meter.charge(Work.toWeigh(outcomes));
    }
  }

  /** Lists what some options reach from a juncture, each after its outcomes but for loops. */
  List<Juncture> lastFirst(Juncture root, Function<Juncture, List<Juncture.Option>> followed) {
    int entered = newMark();
    int left = newMark();
    List<Juncture> order = new ArrayList<>();
    Deque<Juncture> stack = new ArrayDeque<>(List.of(root));
    while (!stack.isEmpty()) {
      Juncture top = stack.element();
      meter.charge(Work.TO_TEST);
      if (top.mark < entered) {
        top.mark = entered;
        for (Juncture.Option option : followed.apply(top)) {
          for (Juncture next : option.outcomes()) {
            if (next.mark < entered) {
              stack.push(next);
            }
          }
        }
      } else if (stack.pop().mark == entered) {
        top.mark = left;
        order.add(top);
      }
    }
    return order;
  }
}
