package dev.replan.games.bakery;

import dev.replan.games.bakery.Baking.Ingredient;
import dev.replan.games.bakery.Baking.Place;
import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.agent.Blackboard;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.BrainBuilder;
import dev.replan.planning.agent.Goal;
import dev.replan.worlds.Episode;
import dev.replan.worlds.kit.Pilot;
import dev.replan.worlds.kit.TurnTakingAgent;

/**
 * Plans for the cake. No plan exists while anything that it needs is sold out, so two lesser goals
 * keep it useful meanwhile: to buy what there is, and to wait where the rest will arrive.
 */
public final class PlanningBaker extends TurnTakingAgent {
  public PlanningBaker() {
    super("baker-goap", BakeryWorld.class);
  }

  @Override
  protected Brain<Episode> buildBrain() {
    BrainBuilder<Episode> brain =
        Brain.<Episode>builder(Baking.TASK)
            .sense(PlanningBaker::look)
            .retryAfter(1)
            .goal(Goal.of("bake a cake", Baking.CAKES.atLeast(1)).priority(2))
            .goal(Goal.of("wait for stock", Baking.AT.is(Place.SHOP)));
    for (Ingredient item : Baking.INGREDIENTS) {
      Condition enough = Baking.BASKET.of(item).atLeast(item.needed);
      brain.goal(Goal.of("get " + item, enough).priority(1));
    }
    for (Action action : Baking.TASK.actions()) {
      brain.perform(action, Pilot.perform(action));
    }
    return brain.build();
  }

  private static void look(Episode bakery, Blackboard memory) {
    for (Ingredient item : Baking.INGREDIENTS) {
      memory.set(Baking.SHELF.of(item), bakery.state().get(Baking.SHELF.of(item)));
      memory.set(Baking.BASKET.of(item), bakery.state().get(Baking.BASKET.of(item)));
    }
  }
}
