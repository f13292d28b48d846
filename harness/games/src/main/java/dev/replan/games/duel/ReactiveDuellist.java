package dev.replan.games.duel;

import dev.replan.games.duel.Combo.Resource;
import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Policy;
import dev.replan.worlds.kit.GameAgent;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finishes if it can, heals if it must, and otherwise casts the combo of highest utility. */
public final class ReactiveDuellist extends GameAgent {
  /** This and the square root did best of 48 variants, on other deals than the preset's. */
  private static final double PRICE_OF_A_TURN = 0.1;

  public ReactiveDuellist() {
    super("duellist-reactive", DuelWorld.class);
  }

  @Override
  public void run(Episode episode) {
    rule(episode).follow(episode);
  }

  static Policy rule(Episode episode) {
    return () -> choose(episode.state());
  }

  private static @Nullable Action choose(StateView state) {
    List<Combo> affordable =
        Combo.ALL.stream().filter(combo -> Duelling.cast(combo).isApplicable(state)).toList();
    int turnsToLive = (state.get(Duelling.HEALTH) + Duelling.STRIKE - 1) / Duelling.STRIKE;
    boolean inDanger =
        turnsToLive == 1 || turnsToLive * Combo.TEMPEST.damage < state.get(Duelling.OPPONENT);
    return affordable.stream()
        .filter(combo -> combo.damage >= state.get(Duelling.OPPONENT))
        .min(Comparator.comparingInt(Combo::price))
        .or(() -> affordable.stream().filter(combo -> inDanger && combo == Combo.MEND).findFirst())
        .or(() -> affordable.stream().max(Comparator.comparingDouble(c -> utility(c, state))))
        .map(Duelling::cast)
        .orElse(null);
  }

  /** Damage for the price, where a unit is dearer the smaller its pile, and a turn has a price. */
  private static double utility(Combo combo, StateView state) {
    double price = PRICE_OF_A_TURN;
    for (Resource resource : Resource.ALL) {
      price +=
          combo.price(resource) / Math.sqrt(Math.max(1, state.get(Duelling.PILE.of(resource))));
    }
    return combo.damage / price;
  }
}
