package dev.replan.planning.search;

/**
 * Removes useless steps from a plan (action elimination; Nakhost and Müller 2010). It leaves out a
 * step, and every later one that then fails, and keeps what is left if that still reaches the goal
 * at no higher cost.
 */
final class Shortener {
  /** Bounds the steps tried for one plan, as their number grows with the square of its length. */
  private static final long MAX_WORK = 5_000_000;

  private final Transitions transitions;
  private final long[] prefix;
  private long[] state;
  private long[] successor;
  private long work;

  Shortener(Transitions transitions, int words) {
    this.transitions = transitions;
    prefix = new long[words];
    state = new long[words];
    successor = new long[words];
  }

  /** Shortens a plan in place. When the time is up it stops, and leaves a valid plan. */
  void shorten(long[] start, IntList plan, Meter meter) {
    work = 0;
    IntList kept = new IntList();
    int before;
    do {
      before = plan.size();
      System.arraycopy(start, 0, prefix, 0, prefix.length);
      for (int step = 0; step < plan.size() && work < MAX_WORK && meter.check(0) == null; ) {
        double cost = run(plan, step + 1, kept);
        if (cost < Double.POSITIVE_INFINITY && cost <= run(plan, step, new IntList())) {
          plan.truncate(step);
          for (int i = 0; i < kept.size(); i++) {
            plan.add(kept.get(i));
          }
        } else {
          transitions.apply(plan.get(step++), prefix, successor);
          System.arraycopy(successor, 0, prefix, 0, prefix.length);
        }
      }
    } while (plan.size() < before);
  }

  /** Runs from the prefix those steps that apply, and returns their cost if the goal then holds. */
  private double run(IntList plan, int from, IntList applied) {
    applied.clear();
    System.arraycopy(prefix, 0, state, 0, state.length);
    double cost = 0;
    for (int step = from; step < plan.size(); step++) {
      int action = plan.get(step);
      if (transitions.isApplicable(action, state)) {
        cost += transitions.cost(action, state);
        transitions.apply(action, state, successor);
        long[] previous = state;
        state = successor;
        successor = previous;
        applied.add(action);
      }
    }
    work += plan.size() - from;
    return transitions.isGoal(state) ? cost : Double.POSITIVE_INFINITY;
  }
}
