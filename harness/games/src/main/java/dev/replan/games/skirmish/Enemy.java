package dev.replan.games.skirmish;

import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.Terrain;

/**
 * A scripted enemy. It holds its post until it sees the guard, and then hunts it. A gunman fires in
 * bursts, and a thug runs in to strike.
 */
final class Enemy {
  /** The steps from a grenade within which it wounds. */
  static final int BLAST = 2;

  static final long NEVER = Long.MAX_VALUE;

  private static final int SIGHT = 8;
  private static final int THROW = 10;
  private static final int SHOTS_A_BURST = 3;
  private static final int BLOW_DAMAGE = 2;
  private static final int BLAST_DAMAGE = 8;
  private static final int STARTLED = Arena.frames(0.6);
  private static final int STEP = Arena.frames(0.4);
  private static final int SHOT = Arena.frames(0.3);
  private static final int BETWEEN_BURSTS = Arena.frames(1.5);
  private static final int BLOW = Arena.frames(1);
  private static final int STUMBLE = Arena.frames(1.5);
  private static final int FUSE = Arena.frames(1.2);

  final boolean gunman;
  int cell;
  int health = 3;

  /** Where its grenade lies. It has one out at most, which goes off even if it dies. */
  int grenade = Terrain.NOWHERE;

  private final Draws aim;
  private int lastSighting = Terrain.NOWHERE;
  private long readyAt;
  private long explodesAt = NEVER;
  private int shots;

  /** Whether it has nothing to do until the guard moves. */
  private boolean watching;

  Enemy(boolean gunman, int cell, long seed) {
    this.gunman = gunman;
    this.cell = cell;
    this.aim = new Draws(seed);
  }

  boolean isAlive() {
    return health > 0;
  }

  /** Returns the next frame in which it, or its grenade, has anything to do. */
  long nextTurn() {
    return Math.min(isAlive() && !watching ? readyAt : NEVER, explodesAt);
  }

  /** Plays a frame, and says whether anything visible changed. */
  boolean advance(long frame, Terrain terrain, Soldier guard) {
    boolean exploded = frame == explodesAt;
    if (exploded) {
      guard.hurt(terrain.steps(grenade, guard.cell) <= BLAST ? BLAST_DAMAGE : 0);
      grenade = Terrain.NOWHERE;
      explodesAt = NEVER;
    }
    return (isAlive() && frame >= readyAt && act(frame, terrain, guard)) || exploded;
  }

  /** Lobs a grenade at the guard's feet, if it is hunting the guard and has room to. */
  boolean throwGrenade(long frame, Terrain terrain, Soldier guard) {
    int steps = terrain.steps(cell, guard.cell);
    if (!isAlive() || !isHunting() || explodesAt != NEVER || steps <= BLAST || steps > THROW) {
      return false;
    }
    grenade = guard.cell;
    explodesAt = frame + FUSE;
    return true;
  }

  void stumble(long frame) {
    readyAt = Math.max(readyAt, frame + STUMBLE);
    watching = false;
  }

  private boolean isHunting() {
    return lastSighting != Terrain.NOWHERE;
  }

  private boolean act(long frame, Terrain terrain, Soldier guard) {
    watching = false;
    int range = terrain.sightLine(guard.cell, cell);
    if (range <= SIGHT) {
      boolean startled = !isHunting();
      lastSighting = guard.cell;
      if (startled) {
        readyAt = frame + STARTLED;
        return false;
      }
    }
    int healthBefore = guard.health;
    if (range <= 1) {
      guard.hurt(BLOW_DAMAGE);
      readyAt = frame + BLOW;
    } else if (gunman && range <= Arena.GUN_RANGE) {
      guard.comeUnderFire(aim);
      readyAt = frame + (++shots % SHOTS_A_BURST == 0 ? BETWEEN_BURSTS : SHOT);
    } else if (isHunting() && lastSighting != cell) {
      cell = terrain.next(cell, lastSighting);
      readyAt = frame + STEP;
      return true;
    } else {
      watching = true;
    }
    return guard.health != healthBefore;
  }
}
