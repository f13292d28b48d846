package dev.replan.worlds.kit;

import dev.replan.planning.MutableState;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Makes a world's changes by pulling its {@link Lever}s. A change picks among all of them, possible
 * or not, so that what it picks never depends on what the agent has done.
 *
 * <p>Volatile facts are set first. Then each picked happening takes its turn, in an order drawn
 * from the seed, if it was possible before the change and still is. So none sets off another within
 * one change, and the order of the list favours none.
 */
public final class LeverStream {
  private record Turn(long place, Lever.Happening happening, boolean friendly) {}

  private final Task task;
  private final List<Lever> levers;
  private final ChangeStream changes;
  private final MutableState start;
  private final MutableState before;
  private final List<Turn> turns = new ArrayList<>();
  private final Draws orders;

  /** Takes the seed that the change stream was made with. */
  public LeverStream(Task task, List<Lever> levers, ChangeStream changes, long seed) {
    this(task, levers, changes, new Draws(Draws.derive(seed, "order")));
  }

  /** Makes a stream with the same future as another. */
  public LeverStream(LeverStream other) {
    this(other.task, other.levers, new ChangeStream(other.changes), other.orders.copy());
  }

  private LeverStream(Task task, List<Lever> levers, ChangeStream changes, Draws orders) {
    this.task = task;
    this.levers = levers;
    this.changes = changes;
    this.orders = orders;
    this.start = task.initial().mutableCopy();
    this.before = task.initial().mutableCopy();
  }

  /** Returns the time of the next change. */
  public double next() {
    return changes.next();
  }

  /** Makes the next change, and says whether the state differs afterwards. */
  public boolean change(MutableState state) {
    start.load(state);
    turns.clear();
    long order = orders.nextLong();
    if (changes.change(levers.size(), (index, friendly) -> pull(index, friendly, order, state))) {
      task.derive(state);
    }
    turns.sort(Comparator.comparingLong(Turn::place));
    for (Turn turn : turns) {
      if (turn.happening().possible().test(state)) {
        before.load(state);
        turn.happening().effect().apply(before, state, turn.friendly(), new Draws(turn.place()));
      }
    }
    return !state.sameAs(start);
  }

  private boolean pull(int index, boolean friendly, long order, MutableState state) {
    if (levers.get(index) instanceof Lever.Volatile atom) {
      state.set(atom.fact(), friendly == atom.helpfulValue());
      return state.get(atom.fact()) != start.get(atom.fact());
    }
    Lever.Happening happening = (Lever.Happening) levers.get(index);
    if (happening.mood().fits(friendly) && happening.possible().test(start)) {
      turns.add(new Turn(Draws.derive(order, index), happening, friendly));
    }
    return false;
  }
}
