package dev.replan.games.skirmish;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.kit.Controls;
import dev.replan.worlds.kit.FrameSimulation;
import dev.replan.worlds.kit.Terrain;
import java.util.List;
import java.util.Optional;

/**
 * An {@link Arena} during an episode. Interference touches each enemy, who throws a grenade or, in
 * the guard's favour, stumbles.
 */
final class SkirmishSimulation extends FrameSimulation {
  private static final TaskBuilder FACTS = Task.builder(SkirmishKind.NAME);

  static final IntFact HEALTH = FACTS.counter("health", 0, GuardKind.BRAWLER.health);
  static final IntFact ENEMIES = FACTS.counter("enemies", 0, Battlefield.MOST_ENEMIES);
  static final BoolFact IN_SIGHT = FACTS.bool("enemy in sight");
  static final BoolFact IN_BLAST = FACTS.bool("grenade near");
  static final BoolFact PRONE = FACTS.bool("prone");
  static final BoolFact IN_COVER = FACTS.bool("in cover");
  static final BoolFact DUCKED = FACTS.bool("ducked");
  static final BoolFact ARMED = FACTS.bool("armed");
  static final IntFact ROUNDS = FACTS.counter("rounds", 0, Soldier.ROUNDS_A_CLIP);
  static final IntFact CLIPS = FACTS.counter("clips", 0, Soldier.MOST_CLIPS);

  static final Controls<Move> CONTROLS = new Controls<>(FACTS.goal(ENEMIES.is(0)), Move.class);

  private final Arena arena;
  private final MutableState state = CONTROLS.task().initial().mutableCopy();

  SkirmishSimulation(SkirmishWorld world, Interference interference, long seed) {
    super(Arena.FRAMES_A_SECOND, world.field().posts.length, interference, seed);
    this.arena = new Arena(world.field(), world.guard(), seed);
    publish();
  }

  /** Returns the guard, with its moves counted and traced by an episode. */
  Guard guardIn(Episode episode) {
    return new Guard(arena, move -> episode.perform(CONTROLS.action(move)));
  }

  /** Returns the guard as a game would drive it, with no episode. */
  Guard guard() {
    return new Guard(arena, move -> apply(CONTROLS.action(move)));
  }

  @Override
  public StateView state() {
    return state;
  }

  @Override
  public Timing timing(Action action) {
    return withinFrame();
  }

  @Override
  public void apply(Action action) {
    arena.make(CONTROLS.move(action));
    publish();
  }

  @Override
  public double busyFor() {
    return (double) arena.guard.busy / Arena.FRAMES_A_SECOND;
  }

  @Override
  public Optional<String> whyLost() {
    int left = arena.enemiesLeft();
    String enemies = left + (left == 1 ? " enemy is" : " enemies are") + " left";
    String arms =
        !arena.guard.armed ? " without a gun" : arena.guard.rounds == 0 ? " with an empty gun" : "";
    return Optional.of(
        status() == Status.LOST ? "the guard is killed" + arms + ", and " + enemies : enemies);
  }

  @Override
  public Status status() {
    if (arena.guard.health == 0) {
      return Status.LOST;
    }
    return arena.enemiesLeft() == 0 ? Status.WON : Status.RUNNING;
  }

  @Override
  public List<String> picture() {
    return arena.picture();
  }

  @Override
  protected boolean advance() {
    return publishIf(arena.advance());
  }

  @Override
  protected boolean interfere(int thing, boolean friendly) {
    Enemy enemy = arena.enemies[thing];
    if (friendly) {
      arena.trip(enemy);
      return false;
    }
    return publishIf(arena.throwGrenade(enemy));
  }

  private boolean publishIf(boolean changed) {
    if (changed) {
      publish();
    }
    return changed;
  }

  private void publish() {
    Soldier guard = arena.guard;
    state.set(HEALTH, guard.health).set(ENEMIES, arena.enemiesLeft());
    state.set(IN_SIGHT, guard.targetCell != Terrain.NOWHERE).set(IN_BLAST, guard.inBlast);
    state.set(PRONE, guard.prone).set(IN_COVER, guard.inCover).set(DUCKED, guard.ducked);
    state.set(ARMED, guard.armed).set(ROUNDS, guard.rounds).set(CLIPS, guard.clips);
  }
}
