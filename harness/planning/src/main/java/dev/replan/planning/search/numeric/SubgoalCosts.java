package dev.replan.planning.search.numeric;

import dev.replan.planning.Condition;
import dev.replan.planning.LinearSum;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.AtomQueue;
import dev.replan.planning.search.ints.Rows;
import org.jspecify.annotations.Nullable;

/**
 * How many steps each subgoal is from a state, if its achiever is repeated as often as it takes and
 * the costs of that one's needs add up. It belongs to one thread.
 */
final class SubgoalCosts {
  static final int NONE = -1;
  private static final long UNREACHED = Long.MAX_VALUE;
  private static final int MAX_REPEATS = 1 << 20;

  final Subgoals subgoals;
  private final Meter meter;
  private final Achiever[] achievers;
  private final Rows users;
  private final int[] needCounts;
  private final int[] unmet;
  private final long[] costs;
  private final int[] supporters;
  private final int[] repeats;
  private final double[] gaps;
  private final boolean[] isGoal;
  private final AtomQueue queue = new AtomQueue();

  SubgoalCosts(Subgoals subgoals, Meter meter) {
    this.subgoals = subgoals;
    this.meter = meter;
    int size = subgoals.tests.size();
    achievers = subgoals.achievers.toArray(Achiever[]::new);
    users = Rows.of(subgoals.achievers.stream().map(Achiever::needs).toList()).inverse(size);
    needCounts = subgoals.achievers.stream().mapToInt(each -> each.needs().length).toArray();
    unmet = new int[achievers.length];
    costs = new long[size];
    supporters = new int[size];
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
      supporters[subgoal] = NONE;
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
    for (int achiever = 0; achiever < unmet.length; achiever++) {
      work += unmet[achiever] == 0 ? fire(achiever, state) : 0;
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
    Achiever achiever = achievers[index];
    long base = 0;
    for (int need : achiever.needs()) {
      base += costs[need];
    }
    int[] reached = achiever.subgoals();
    for (int i = 0; i < reached.length; i++) {
      int subgoal = reached[i];
      if (costs[subgoal] > base) {
        int times = achiever.action() == Achiever.FREE ? 0 : times(achiever, i, state);
        long cost = Math.min(AtomQueue.MAX_COST, base + times);
        if (cost < costs[subgoal]) {
          costs[subgoal] = cost;
          supporters[subgoal] = index;
          repeats[subgoal] = times;
          queue.add(cost, subgoal);
        }
      }
    }
    return 10 + 2 * achiever.needs().length + 5 * reached.length;
  }

  private int times(Achiever achiever, int position, long[] state) {
    LinearSum change = achiever.change();
    double now = change == null ? 0 : change.value(state);
    double gain = now > 0 ? now : achiever.gains()[position];
    double times = Math.ceil(gaps[achiever.subgoals()[position]] / gain);
    return times > 1 ? (int) Math.min(MAX_REPEATS, times) : 1;
  }

  long cost(int subgoal) {
    return costs[subgoal];
  }

  /** Returns the cheapest way to a subgoal, or null if it was met already or not reached. */
  @Nullable Achiever supporter(int subgoal) {
    return supporters[subgoal] == NONE ? null : achievers[supporters[subgoal]];
  }

  /** Returns how often the supporter has to be used. */
  int repeats(int subgoal) {
    return repeats[subgoal];
  }
}
