package dev.replan.games.skirmish;

import dev.replan.planning.agent.Status;
import dev.replan.worlds.kit.Terrain;
import java.util.function.Consumer;

/** The senses and skills that every guard has, so that agents differ only in what they decide. */
final class Guard {
  /** How near the nearest enemy is. */
  enum Target {
    UNSEEN,
    FAR,
    IN_RANGE,
    CLOSE
  }

  /** The frames for which a hit calls for an answer. */
  static final int HIT_MEMORY = Arena.frames(1.5);

  /** The frames after a hit for which it seems unwise to stand up. */
  static final int FIRE_MEMORY = Arena.frames(3);

  private static final int CLOSE = 2;

  final Soldier body;
  private final Arena arena;
  private final Consumer<Move> muscles;
  private int lastSighting = Terrain.NOWHERE;
  private int waypoint;

  /** Makes a guard whose {@code muscles} pass each move on to the arena at once. */
  Guard(Arena arena, Consumer<Move> muscles) {
    this.arena = arena;
    this.body = arena.guard;
    this.muscles = muscles;
  }

  /** Looks for the nearest enemy, and remembers where it was. */
  Target look() {
    if (body.targetCell == Terrain.NOWHERE) {
      return Target.UNSEEN;
    }
    lastSighting = body.targetCell;
    int range = body.targetRange;
    if (range <= CLOSE) {
      return Target.CLOSE;
    }
    return range <= Arena.GUN_RANGE ? Target.IN_RANGE : Target.FAR;
  }

  /** Returns whether a bullet has hit since this was last asked. */
  boolean feelsHit() {
    boolean stung = body.stung;
    body.stung = false;
    return stung;
  }

  /** Returns whether there is an enemy to go after, in sight or lately seen. */
  boolean hasLead() {
    return lastSighting != Terrain.NOWHERE;
  }

  // Each of these four places may be Terrain.NOWHERE.

  int enemy() {
    return lastSighting;
  }

  int cover() {
    return arena.field.coverNear(body.cell);
  }

  int gun() {
    return arena.guns.nearest(body.cell);
  }

  int ammunition() {
    return arena.clips.nearest(body.cell);
  }

  int stepsTo(int cell) {
    return cell == Terrain.NOWHERE ? Terrain.ENDLESS : arena.terrain.steps(body.cell, cell);
  }

  /** Makes a move as soon as the body is free. */
  Status attempt(Move move) {
    if (body.busy > 0) {
      return Status.RUNNING;
    }
    muscles.accept(move);
    return Status.SUCCESS;
  }

  /** Fires or punches, and succeeds when that fells the enemy. */
  Status attack(Move move) {
    int before = arena.enemiesLeft();
    attempt(move);
    if (arena.enemiesLeft() == before) {
      return Status.RUNNING;
    }
    lastSighting = Terrain.NOWHERE;
    return Status.SUCCESS;
  }

  /** Takes a step, but never into a blast. Returns false if there is no such place. */
  boolean stepTowards(int cell) {
    if (cell == Terrain.NOWHERE) {
      return false;
    }
    if (body.busy == 0
        && cell != body.cell
        && !arena.isInBlast(arena.terrain.next(body.cell, cell))) {
      attempt(Move.step(arena.terrain.heading(body.cell, cell)));
    }
    return true;
  }

  /** Takes a step to where an enemy was last seen or, with no such lead, along the patrol. */
  void search() {
    if (body.busy > 0) {
      return;
    }
    if (lastSighting == body.cell) {
      lastSighting = Terrain.NOWHERE;
    }
    if (arena.field.waypoint(waypoint) == body.cell) {
      waypoint++;
    }
    stepTowards(hasLead() ? lastSighting : arena.field.waypoint(waypoint));
  }
}
