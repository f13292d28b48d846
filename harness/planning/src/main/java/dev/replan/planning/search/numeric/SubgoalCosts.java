package dev.replan.planning.search.numeric;

import dev.replan.planning.Condition;
import dev.replan.planning.LinearSum;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.AtomQueue;
import dev.replan.planning.search.ints.Rows;
import org.jspecify.annotations.Nullable;

/**
 * How far each subgoal is from a state, if its supporter is repeated as often as it takes and the
 * costs of that one's needs add up. It belongs to one thread.
 */
final class SubgoalCosts {
  static final int NONE = -1;
  private static final long UNREACHED = Long.MAX_VALUE;
  private static final int MAX_REPEATS = 1 << 20;

  final SubgoalGraph subgoals;
  private final int[] weights;
  private final Meter meter;
  private final Supporter[] supporters;
  private final Rows users;
  private final int[] needCounts;
  private final int[] unmet;
  private final long[] costs;
  private final int[] chosen;
  private final int[] repeats;
  private final double[] gaps;
  private final boolean[] isGoal;
  private final AtomQueue queue = new AtomQueue();

  SubgoalCosts(SubgoalGraph subgoals, int[] weights, Meter meter) {
    this.weights = weights;
    this.subgoals = subgoals;
    this.meter = meter;
    int size = subgoals.tests.size();
    supporters = subgoals.supporters.toArray(Supporter[]::new);
    users = Rows.of(subgoals.supporters.stream().map(Supporter::needs).toList()).inverse(size);
    needCounts = subgoals.supporters.stream().mapToInt(each -> each.needs().length).toArray();
    unmet = new int[supporters.length];
    costs = new long[size];
    chosen = new int[size];
    repeats = new int[size];
    gaps = new double[size];
    isGoal = new boolean[size];
    for (int goal : subgoals.goals) {
      isGoal[goal] = true;
    }
  }

  /** Works out the costs up to those of the goals, and returns whether all goals are in reach. */
  boolean explore(long[] state) {
    queue.clear();
    System.arraycopy(needCounts, 0, unmet, 0, unmet.length);
    int goalsLeft = subgoals.goals.length;
    for (int subgoal = 0; subgoal < costs.length; subgoal++) {
      boolean met =
          !(subgoals.tests.get(subgoal) instanceof Condition.Any) && subgoals.holds(subgoal, state);
      costs[subgoal] = met ? 0 : UNREACHED;
      chosen[subgoal] = NONE;
      if (met) {
        goalsLeft -= isGoal[subgoal] ? 1 : 0;
        for (int i = users.start[subgoal]; i < users.start[subgoal + 1]; i++) {
          unmet[users.items[i]]--;
        }
      } else {
        gaps[subgoal] = subgoals.gap(subgoal, state);
      }
    }
    long work = 15L * costs.length + 2L * unmet.length;
    for (int supporter = 0; supporter < unmet.length; supporter++) {
      work += unmet[supporter] == 0 ? fire(supporter, state) : 0;
    }
    while (goalsLeft > 0 && !queue.isEmpty()) {
      long cost = queue.lowestCost();
      int subgoal = queue.remove();
      if (cost == costs[subgoal]) {
        goalsLeft -= isGoal[subgoal] ? 1 : 0;
        for (int i = users.start[subgoal]; i < users.start[subgoal + 1]; i++) {
          work += --unmet[users.items[i]] == 0 ? fire(users.items[i], state) : 2;
        }
      }
      work += 30;
    }
    meter.charge(work);
    return goalsLeft == 0;
  }

  /** Returns the work that it took. */
  private int fire(int index, long[] state) {
    Supporter supporter = supporters[index];
    long base = 0;
    for (int need : supporter.needs()) {
      base += costs[need];
    }
    int[] reached = supporter.subgoals();
    for (int i = 0; i < reached.length; i++) {
      int subgoal = reached[i];
      if (costs[subgoal] > base) {
        int times = supporter.action() == Supporter.FREE ? 0 : times(supporter, i, state);
        long cost =
            Math.min(
                AtomQueue.MAX_COST,
                base + (times == 0 ? 0 : (long) times * weights[supporter.action()]));
        if (cost < costs[subgoal]) {
          costs[subgoal] = cost;
          chosen[subgoal] = index;
          repeats[subgoal] = times;
          queue.add(cost, subgoal);
        }
      }
    }
    return 10 + 2 * supporter.needs().length + 5 * reached.length;
  }

  private int times(Supporter supporter, int position, long[] state) {
    LinearSum change = supporter.change();
    double now = change == null ? 0 : change.value(state);
    double gain = now > 0 ? now : supporter.gains()[position];
    double times = Math.ceil(gaps[supporter.subgoals()[position]] / gain);
    return times > 1 ? (int) Math.min(MAX_REPEATS, times) : 1;
  }

  int weight(int action) {
    return weights[action];
  }

  long cost(int subgoal) {
    return costs[subgoal];
  }

  /** Returns the cheapest way to a subgoal, or null if it was met already or not reached. */
  @Nullable Supporter supporter(int subgoal) {
    return chosen[subgoal] == NONE ? null : supporters[chosen[subgoal]];
  }

  /** Returns how often the supporter has to be used. */
  int repeats(int subgoal) {
    return repeats[subgoal];
  }
}
