package dev.replan.games.duel;

import dev.replan.planning.Action;
import dev.replan.planning.IntFact;
import dev.replan.planning.agent.Blackboard;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.BrainBuilder;
import dev.replan.planning.agent.Goal;
import dev.replan.worlds.Episode;
import dev.replan.worlds.kit.Pilot;
import dev.replan.worlds.kit.TurnTakingAgent;

/**
 * Plans the cheapest win, and heals the plan when a pile differs from its prediction. Where no win
 * can be planned it gets as near as it can, since a cheap cast may yet open one.
 */
public final class PlanningDuellist extends TurnTakingAgent {
  private static final int[] NEAR_MISSES = {3, 6, 12};

  public PlanningDuellist() {
    super("duellist-goap", DuelWorld.class);
  }

  @Override
  protected Brain<Episode> buildBrain() {
    BrainBuilder<Episode> brain =
        Brain.<Episode>builder(Duelling.TASK)
            .sense(PlanningDuellist::count)
            .goal(Goal.of("win", Duelling.OPPONENT.is(0)));
    for (int left : NEAR_MISSES) {
      brain.goal(Goal.of("weaken to " + left, Duelling.OPPONENT.atMost(left)).priority(-left));
    }
    for (Action action : Duelling.TASK.actions()) {
      brain.perform(action, Pilot.perform(action));
    }
    return brain.build();
  }

  private static void count(Episode duel, Blackboard memory) {
    for (IntFact pile : Duelling.PILE.all()) {
      memory.set(pile, duel.state().get(pile));
    }
    memory.set(Duelling.HEALTH, duel.state().get(Duelling.HEALTH));
    memory.set(Duelling.OPPONENT, duel.state().get(Duelling.OPPONENT));
  }
}
