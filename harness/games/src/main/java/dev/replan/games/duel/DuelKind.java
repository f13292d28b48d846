package dev.replan.games.duel;

import dev.replan.config.Setting;
import dev.replan.games.duel.Combo.Resource;
import dev.replan.planning.IntFact;
import dev.replan.planning.MutableState;
import dev.replan.worlds.World;
import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.GameKind;

/** Makes duels from {@code duel:} entries. Nothing checks that a deal can be won. */
public final class DuelKind extends GameKind {
  static final String NAME = "duel";

  private static final int PILE_SPREAD = 2;

  public DuelKind() {
    super(NAME, "deal", "fire", "frost", "storm", "health", "opponent", "theft");
  }

  @Override
  protected World create(String worldName, Setting given, Draws draws) {
    int deal = whole(given, "deal", PILE_SPREAD, 13).orElse(7);
    MutableState start = Duelling.TASK.initial().mutableCopy();
    for (Resource resource : Resource.ALL) {
      IntFact pile = Duelling.PILE.of(resource);
      int dealt = around(deal, PILE_SPREAD, draws);
      start.set(pile, whole(given, resource.toString(), 0, pile.max()).orElse(dealt));
    }
    start.set(
        Duelling.HEALTH,
        whole(given, "health", 1, Duelling.HEALTH.max()).orElse(around(10, 4, draws)));
    start.set(
        Duelling.OPPONENT,
        whole(given, "opponent", 1, Duelling.OPPONENT.max()).orElse(around(32, 4, draws)));
    int theft = whole(given, "theft", 0, 100).orElse(around(2, 1, draws));
    return new DuelWorld(worldName, Duelling.TASK.withInitial(start), theft);
  }

  private static int around(int mean, int spread, Draws draws) {
    return mean - spread + draws.nextInt(2 * spread + 1);
  }
}
