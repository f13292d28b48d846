package dev.replan.planning.agent;

import dev.replan.planning.StateView;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where each goal of an agent stands in this tick, and so which is to be searched for next. */
final class GoalRanking {
  private final Pursuit[] pursuits;
  private final AgentParts parts;
  private final Commitment commitment;
  private final double[] priorities;

  /** The goals that could take over from the running one, if they had a plan. */
  private final boolean[] eligible;

  private final boolean[] due;

  /**
   * The goals that found no plan since the agent last settled on one. Were they retried at once, a
   * world that changes faster than a search ends would starve every lower goal.
   */
  private final boolean[] passedOver;

  GoalRanking(Pursuit[] pursuits, AgentParts parts) {
    this.pursuits = pursuits;
    this.parts = parts;
    this.commitment = new Commitment(pursuits.length, parts.settings().commitTicks());
    this.priorities = new double[pursuits.length];
    this.eligible = new boolean[pursuits.length];
    this.due = new boolean[pursuits.length];
    this.passedOver = new boolean[pursuits.length];
  }

  /**
   * Ranks the goals, and drops the searches that have lost their point. A goal whose code throws is
   * left out for this tick.
   *
   * @param reconsidering whether a cheaper plan for the running goal is wanted
   */
  void update(@Nullable Pursuit running, boolean reconsidering) {
    StateView state = parts.memory().state();
    if (running != null) {
      int own = running.index();
      eligible[own] = reconsidering;
      due[own] = reconsidering;
      try {
        priorities[own] = running.goal().priorityIn(state);
      } catch (Throwable thrown) {
        parts.mishaps().add(thrown);
      }
      commitment.follow(priorities[own]);
    }
    for (Pursuit pursuit : pursuits) {
      if (pursuit != running) {
        eligible[pursuit.index()] = false;
        due[pursuit.index()] = false;
        try {
          rank(pursuit, running, state);
        } catch (Throwable thrown) {
          parts.mishaps().add(thrown);
        }
      }
    }
  }

  private void rank(Pursuit pursuit, @Nullable Pursuit running, StateView state) {
    int own = pursuit.index();
    Goal goal = pursuit.goal();
    boolean open = isOpen(goal, state);
    if (open) {
      priorities[own] = goal.priorityIn(state);
    }
    eligible[own] =
        running == null
            ? open
            : commitment.admits(
                own,
                open && priorities[own] > priority(running),
                priorities[own],
                parts.memory().tick());
    GoalSearch search = pursuit.search();
    // A long search outlasts an interruption, or a goal that interrupts often would starve it.
    boolean worthless = search != null && (!pursuit.isOverdue() || search.isShed());
    if (!open || (!eligible[own] && worthless)) {
      pursuit.drop();
    }
    due[own] = eligible[own] && pursuit.isDue(state);
  }

  /**
   * Returns whether what meets a repeating goal may be owed to a higher one that is still to be
   * done, as planks that were sawn for a house are.
   */
  boolean isOwed(Pursuit repeating) {
    StateView state = parts.memory().state();
    for (Pursuit other : pursuits) {
      if (!other.hasMissed()
          && repeating.prepared().rearmingTouches(other.prepared())
          && isOpen(other.goal(), state)
          && other.goal().priorityIn(state) > repeating.goal().priorityIn(state)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOpen(Goal goal, StateView state) {
    return goal.relevance().holds(state) && !goal.condition().holds(state);
  }

  double priority(Pursuit pursuit) {
    return priorities[pursuit.index()];
  }

  boolean isEligible(Pursuit pursuit) {
    return eligible[pursuit.index()];
  }

  Commitment commitment() {
    return commitment;
  }

  /** Returns the goal that the agent most wants a plan for, or null. */
  @Nullable Pursuit first() {
    Pursuit best = null;
    for (Pursuit pursuit : pursuits) {
      if (due[pursuit.index()] && !passedOver[pursuit.index()] && !pursuit.isSetAside()) {
        best = higher(best, pursuit);
      }
    }
    return best;
  }

  /**
   * Returns a goal whose search goes on beside the others, or null. The highest and the one that
   * has had least take turns, so that a deep goal does not starve a lower one that is merely slow.
   */
  @Nullable Pursuit firstSetAside(long reach) {
    // In pairs of ticks, since an odd budget is halved by single ones.
    boolean byNeed = parts.memory().tick() / 2 % 2 == 1;
    Pursuit best = null;
    for (Pursuit pursuit : pursuits) {
      boolean aside = pursuit.isSetAside() || (pursuit.search() != null && !isEligible(pursuit));
      if (aside && pursuit.ceiling() <= reach) {
        best = byNeed ? needier(best, pursuit) : higher(best, pursuit);
      }
    }
    return best;
  }

  @Nullable Pursuit firstLengthy() {
    Pursuit best = null;
    for (Pursuit pursuit : pursuits) {
      best = pursuit.isLengthy() ? higher(best, pursuit) : best;
    }
    return best;
  }

  private static Pursuit needier(@Nullable Pursuit best, Pursuit other) {
    return best == null || other.paid() < best.paid() ? other : best;
  }

  private Pursuit higher(@Nullable Pursuit best, Pursuit other) {
    return best == null || priority(other) > priority(best) ? other : best;
  }

  void passOver(Pursuit pursuit) {
    passedOver[pursuit.index()] = true;
  }

  /** Leaves no goal due until the next update. */
  void clear() {
    Arrays.fill(due, false);
    endRound();
  }

  void endRound() {
    Arrays.fill(passedOver, false);
  }

  void transfer(Archive archive) {
    commitment.transfer(archive);
    for (int i = 0; i < pursuits.length; i++) {
      priorities[i] = archive.real(priorities[i]);
      eligible[i] = archive.flag(eligible[i]);
      due[i] = archive.flag(due[i]);
      passedOver[i] = archive.flag(passedOver[i]);
    }
  }
}
