package dev.replan.pddlworlds;

import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.agent.Status;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.kit.LeverStream;
import java.util.Optional;

/** A PDDL world during an episode. */
final class PddlSimulation implements Simulation {
  private final PddlWorld world;
  private final Task task;
  private final LeverStream changes;
  private final MutableState state;
  private final MutableState before;

  PddlSimulation(PddlWorld world, LeverStream changes, StateView start) {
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
    return changes.change(state);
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
    return Optional.of(new PddlSimulation(world, new LeverStream(changes), state));
  }

  @Override
  public double wakeInterval() {
    return world.rules().wake();
  }
}
