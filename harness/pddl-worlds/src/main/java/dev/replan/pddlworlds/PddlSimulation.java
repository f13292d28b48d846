package dev.replan.pddlworlds;

import dev.replan.pddlworlds.PddlWorld.GroundEvent;
import dev.replan.pddlworlds.PddlWorld.VolatileAtom;
import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.kit.ChangeStream;
import java.util.Optional;

/**
 * A PDDL world during an episode. A change picks among all volatile atoms and ground events,
 * whether or not those apply just then, so that what it picks never depends on what the agent has
 * done.
 */
final class PddlSimulation implements Simulation {
  private final PddlWorld world;
  private final Task task;
  private final ChangeStream changes;
  private final ChangeStream.Target levers = this::pull;
  private final MutableState state;
  private final MutableState before;
  private boolean derivedAreStale;

  PddlSimulation(PddlWorld world, ChangeStream changes, StateView start) {
    this.world = world;
    this.task = world.task();
    this.changes = changes;
    this.state = start.mutableCopy();
    this.before = start.mutableCopy();
  }

  @Override
  public StateView state() {
    return state;
  }

  @Override
  public double nextChange() {
    return changes.next();
  }

  @Override
  public boolean change() {
    State earlier = state.snapshot();
    boolean touched = changes.change(world.levers().size(), levers);
    derive();
    // One event may undo another.
    return touched && !state.snapshot().equals(earlier);
  }

  @Override
  public Timing timing(Action action) {
    return world.rules().timing(world.duration(action).seconds(action, state));
  }

  @Override
  public void apply(Action action) {
    before.load(state);
    task.apply(action, before, state);
  }

  @Override
  public Status status() {
    return task.goal().holds(state) ? Status.WON : Status.RUNNING;
  }

  @Override
  public Optional<Simulation> fork() {
    return Optional.of(new PddlSimulation(world, new ChangeStream(changes), state));
  }

  @Override
  public double wakeInterval() {
    return world.rules().wake();
  }

  private boolean pull(int index, boolean friendly) {
    PddlWorld.Lever lever = world.levers().get(index);
    if (lever instanceof VolatileAtom atom) {
      boolean value = friendly == atom.helpfulValue();
      boolean altered = state.get(atom.fact()) != value;
      state.set(atom.fact(), value);
      derivedAreStale |= altered;
      return altered;
    }
    GroundEvent event = (GroundEvent) lever;
    derive();
    boolean happens = event.friendly() == friendly && event.action().isApplicable(state);
    if (happens) {
      apply(event.action());
    }
    return happens;
  }

  private void derive() {
    if (derivedAreStale) {
      task.derive(state);
      derivedAreStale = false;
    }
  }
}
