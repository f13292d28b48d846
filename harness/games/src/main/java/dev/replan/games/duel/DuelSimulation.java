package dev.replan.games.duel;

import dev.replan.games.duel.Combo.Resource;
import dev.replan.games.duel.Duelling.Spending;
import dev.replan.planning.Action;
import dev.replan.planning.IntFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.worlds.Interference;
import dev.replan.worlds.kit.FrameSimulation;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * A duel during an episode. Interference touches each pile, unseen: the next cast that draws on it
 * takes one unit more, or one fewer.
 */
final class DuelSimulation extends FrameSimulation {
  private static final int FRAMES_A_SECOND = 10;

  /** Without a limit, an agent that has no plan could stand unharmed for ever. */
  private static final int FRAMES_TO_FORFEIT = 3 * FRAMES_A_SECOND;

  private static final Timing CAST = new Timing(0, 0, 1);

  private final int theft;
  private final MutableState state;
  private final Map<Resource, Integer> surcharges = new EnumMap<>(Resource.class);
  private int turns;
  private int framesInTurn;

  DuelSimulation(DuelWorld world, Interference interference, long seed) {
    super(FRAMES_A_SECOND, Resource.ALL.size(), interference, seed);
    this.theft = world.theft();
    this.state = world.task().initial().mutableCopy();
  }

  @Override
  public StateView state() {
    return state;
  }

  @Override
  public Timing timing(Action action) {
    return CAST;
  }

  @Override
  public void apply(Action action) {
    state.load(Duelling.TASK.apply(action, state));
    int extra = 0;
    for (Resource resource : Resource.ALL) {
      if (Duelling.combo(action).price(resource) > 0 && surcharges.containsKey(resource)) {
        extra += take(Duelling.PILE.of(resource), surcharges.remove(resource));
      }
    }
    state.set(
        Duelling.SPENT,
        extra == 0 ? Spending.AS_PLANNED : extra > 0 ? Spending.MORE : Spending.LESS);
    endTurn();
  }

  @Override
  public Optional<String> whyLost() {
    String left = "the opponent has " + state.get(Duelling.OPPONENT) + " health left";
    if (status() != Status.LOST) {
      return Optional.of(left);
    }
    boolean spent =
        Duelling.TASK.actions().stream().noneMatch(cast -> canPay(Duelling.combo(cast)));
    return Optional.of(
        "the duellist is struck down"
            + (spent ? " with no combo that it can pay for" : "")
            + ", and "
            + left);
  }

  @Override
  public Status status() {
    if (state.get(Duelling.OPPONENT) == 0) {
      return Status.WON;
    }
    return state.get(Duelling.HEALTH) == 0 ? Status.LOST : Status.RUNNING;
  }

  @Override
  protected boolean advance() {
    if (++framesInTurn < FRAMES_TO_FORFEIT) {
      return false;
    }
    take(Duelling.HEALTH, Duelling.STRIKE);
    endTurn();
    return true;
  }

  @Override
  protected boolean interfere(int thing, boolean friendly) {
    surcharges.put(Resource.ALL.get(thing), friendly ? -1 : 1);
    return false;
  }

  private boolean canPay(Combo combo) {
    return Resource.ALL.stream()
        .allMatch(pile -> state.get(Duelling.PILE.of(pile)) >= combo.price(pile));
  }

  private void endTurn() {
    framesInTurn = 0;
    if (++turns == theft && status() == Status.RUNNING) {
      take(Collections.max(Duelling.PILE.all(), Comparator.comparingInt(state::value)), 1);
      state.set(Duelling.ROBBED, true);
    }
  }

  /** Takes as much of an amount as there is, and returns how much that was. */
  private int take(IntFact counter, int amount) {
    int taken = Math.min(amount, state.get(counter));
    state.set(counter, state.get(counter) - taken);
    return taken;
  }
}
