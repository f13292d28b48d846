package dev.replan.planning.agent;

import dev.replan.planning.StateView;
import dev.replan.planning.search.space.ConditionAnalysis;
import org.jspecify.annotations.Nullable;

/** Puts into words why an agent pursues a goal, or why not. */
record GoalReasons(AgentParts parts, GoalRanking ranking, @Nullable Pursuit running) {
  String of(Pursuit pursuit) {
    Goal goal = pursuit.goal();
    StateView state = parts.memory().state();
    if (pursuit == running) {
      return "pursued, with priority "
          + StepReasons.number(goal.priorityIn(state))
          + StepReasons.of(parts, goal.condition());
    }
    if (goal.condition().holds(state)) {
      return "already met";
    }
    if (!goal.relevance().holds(state)) {
      return "matters only while " + ConditionAnalysis.unmet(goal.relevance(), state);
    }
    double priority = goal.priorityIn(state);
    String own = "its priority " + StepReasons.number(priority);
    if (running != null) {
      double rival = running.goal().priorityIn(state);
      String other = running.goal() + "'s " + StepReasons.number(rival);
      if (priority <= rival) {
        return own + " is not above " + other;
      }
      if (ranking.commitment().holdsBack(pursuit.index(), priority, parts.memory().tick())) {
        return own + " is above " + other + ", but " + commitment(pursuit);
      }
    }
    return search(pursuit);
  }

  private String commitment(Pursuit pursuit) {
    long left = ranking.commitment().ticksLeft(pursuit.index(), parts.memory().tick());
    return "it was interrupted, so it must pass "
        + StepReasons.number(ranking.commitment().threshold())
        + " or stay ahead for "
        + left
        + (left == 1 ? " more tick" : " more ticks");
  }

  private String search(Pursuit pursuit) {
    GoalSearch search = pursuit.search();
    String missed = pursuit.hasMissed() ? "no plan, as " + pursuit.reason().get() : "";
    if (search == null) {
      return missed.isEmpty() ? "not searched for yet" : missed;
    }
    return search.isShed()
        ? "its search is a long one, and waits for its turn"
        : "its search is under way";
  }
}
