package dev.replan.games.duel;

import dev.replan.games.duel.Combo.Resource;
import dev.replan.planning.Action;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.EnumFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.PerTarget;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;

/** The duel's domain. An action is a whole turn: a cast, and the opponent's strike in return. */
final class Duelling {
  /** How the price of the latest cast compared with the listed one. */
  enum Spending {
    AS_PLANNED,
    MORE,
    LESS
  }

  static final int STRIKE = 3;
  static final int HEALING = 10;

  private static final TaskBuilder DOMAIN = Task.domain("duel");

  static final PerTarget<Resource, IntFact> PILE = DOMAIN.counters("pile", Resource.ALL, 0, 15);
  static final IntFact HEALTH = DOMAIN.counter("health", 0, 20);
  static final IntFact OPPONENT = DOMAIN.counter("opponent", 0, 40);

  // No action reads these two. They let a replay show why a plan broke.
  static final BoolFact ROBBED = DOMAIN.bool("robbed");
  static final EnumFact<Spending> SPENT = DOMAIN.choice("spent", Spending.class);

  private static final PerTarget<Combo, ActionBuilder> CAST =
      DOMAIN.actions("cast", Combo.ALL, Duelling::describe);

  static final Task TASK = DOMAIN.goal(OPPONENT.is(0)).build();

  private Duelling() {}

  static Action cast(Combo combo) {
    return TASK.action(CAST.of(combo));
  }

  static Combo combo(Action cast) {
    return Combo.ALL.get(cast.index());
  }

  private static void describe(ActionBuilder cast, Combo combo) {
    cast.requires(HEALTH.atLeast(1)).cost(combo.price());
    for (Resource resource : Resource.ALL) {
      if (combo.price(resource) > 0) {
        cast.causes(PILE.of(resource).add(-combo.price(resource)));
      }
    }
    if (combo == Combo.MEND) {
      cast.causes(HEALTH.addClamped(HEALING - STRIKE));
    } else {
      cast.causes(
          OPPONENT.addClamped(-combo.damage),
          HEALTH.addClamped(-STRIKE).when(OPPONENT.atLeast(combo.damage + 1)));
    }
  }
}
