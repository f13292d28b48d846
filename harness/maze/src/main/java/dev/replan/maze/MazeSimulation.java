package dev.replan.maze;

import dev.replan.maze.layout.MazeTask;
import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.agent.Status;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Reflex;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.kit.ChangeStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A maze during an episode: where the agent is, which doors are open, and the rules H1 and H2. */
public final class MazeSimulation implements Simulation {
  /** Follow a clear path to the goal. */
  static final Reflex H1 = new Reflex("h1", true);

  /** Push a button in this room that opens a closed door and closes no open one. */
  static final Reflex H2 = new Reflex("h2", false);

  static final List<Reflex> REFLEXES = List.of(H1, H2);

  private final MazeWorld world;
  private final MazeTask layout;
  private final Timing moveTiming;
  private final Timing pushTiming;
  private final ChangeStream changes;
  private final ChangeStream.Target doors = this::setDoor;
  private final MutableState state;

  /** The state itself, if the agent sees every door. */
  private final MutableState belief;

  private final MutableState before;
  private final Reach reach;
  private boolean reachIsCurrent;
  private int room;

  MazeSimulation(MazeWorld world, Interference interference, long seed) {
    this(
        world,
        new ChangeStream(interference, world.rules().gaps(), world.rules().doors(), seed),
        world.layout().task().initial(),
        world.task().initial(),
        world.layout().maze().start());
  }

  private MazeSimulation(
      MazeWorld world, ChangeStream changes, StateView state, StateView belief, int room) {
    MazeRules rules = world.rules();
    this.world = world;
    this.layout = world.layout();
    this.moveTiming = rules.moveTiming();
    this.pushTiming = rules.pushTiming();
    this.changes = changes;
    this.state = state.mutableCopy();
    this.belief = world.sight().isFull() ? this.state : belief.mutableCopy();
    this.before = state.mutableCopy();
    this.reach = new Reach(layout);
    this.room = room;
  }

  public MazeTask layout() {
    return layout;
  }

  /** Returns the agent's room. During a move that is the room it left. */
  public int room() {
    return room;
  }

  /** Returns what the agent believes that it can walk to. It is good until time passes. */
  public Reach reach() {
    if (!reachIsCurrent) {
      reach.explore(room, belief);
      reachIsCurrent = true;
    }
    return reach;
  }

  /** Returns a copy of the interference still to come, which no fair agent may look at. */
  public ChangeStream comingChanges() {
    return new ChangeStream(changes);
  }

  @Override
  public StateView state() {
    return state;
  }

  @Override
  public StateView observed() {
    return belief;
  }

  @Override
  public double nextChange() {
    return changes.next();
  }

  @Override
  public boolean change() {
    boolean altered = changes.change(layout.doorCount(), doors);
    if (altered) {
      look();
    }
    return altered;
  }

  @Override
  public Timing timing(Action action) {
    return layout.isMove(action) ? moveTiming : pushTiming;
  }

  @Override
  public void apply(Action action) {
    before.load(state);
    layout.task().apply(action, before, state);
    if (belief != state) {
      before.load(belief);
      layout.task().apply(action, before, belief);
    }
    if (layout.isMove(action)) {
      room = layout.destination(action);
    }
    look();
  }

  @Override
  public Optional<String> whyLost() {
    return Optional.of(MazeScene.whyLost(layout, room, state));
  }

  @Override
  public Status status() {
    return room == layout.maze().goal() ? Status.WON : Status.RUNNING;
  }

  @Override
  public @Nullable Action reflex(Reflex reflex) {
    return reflex.equals(H1) ? clearPath() : harmlessPush();
  }

  private @Nullable Action clearPath() {
    int goal = layout.maze().goal();
    return room != goal && reach().contains(goal) ? reach.moveToward(goal) : null;
  }

  private @Nullable Action harmlessPush() {
    for (MazeTask.Push push : layout.pushes(room)) {
      if (anyIs(push.opens(), false) && !anyIs(push.closes(), true)) {
        return push.action();
      }
    }
    return null;
  }

  @Override
  public Optional<Simulation> fork() {
    return Optional.of(new MazeSimulation(world, new ChangeStream(changes), state, belief, room));
  }

  @Override
  public double wakeInterval() {
    return world.rules().wake();
  }

  private void look() {
    if (belief != state) {
      world.sight().look(room, state, belief);
    }
    reachIsCurrent = false;
  }

  private boolean setDoor(int door, boolean open) {
    BoolFact fact = layout.open(door);
    boolean altered = state.get(fact) != open;
    state.set(fact, open);
    return altered;
  }

  private boolean anyIs(List<BoolFact> facts, boolean value) {
    for (int i = 0; i < facts.size(); i++) {
      if (belief.get(facts.get(i)) == value) {
        return true;
      }
    }
    return false;
  }
}
