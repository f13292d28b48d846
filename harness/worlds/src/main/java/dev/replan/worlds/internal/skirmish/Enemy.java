package dev.replan.worlds.internal.skirmish;

import dev.replan.worlds.internal.game.Terrain;
import dev.replan.worlds.internal.interference.Draws;

/**
 * A scripted enemy. It holds its post until it sees the guard, and then hunts it. A gunman fires in
 * bursts, and a thug runs in to strike.
 */
final class Enemy {
  /** The steps from a grenade within which it wounds. */
  static final int BLAST = 2;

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
  private int busy;
  private int shots;
  private int fuse;

  Enemy(boolean gunman, int cell, long seed) {
    this.gunman = gunman;
    this.cell = cell;
    this.aim = new Draws(seed);
  }

  boolean isAlive() {
    return health > 0;
  }

  /** Plays one frame, and says whether anything visible changed. */
  boolean advance(Terrain terrain, Soldier guard) {
    boolean exploded = grenade != Terrain.NOWHERE && --fuse == 0;
    if (exploded) {
      guard.hurt(terrain.steps(grenade, guard.cell) <= BLAST ? BLAST_DAMAGE : 0);
      grenade = Terrain.NOWHERE;
    }
    busy = Math.max(0, busy - 1);
    return (isAlive() && busy == 0 && act(terrain, guard)) || exploded;
  }

  /** Lobs a grenade at the guard's feet, if it is hunting the guard and has room to. */
  boolean throwGrenade(Terrain terrain, Soldier guard) {
    int steps = terrain.steps(cell, guard.cell);
    if (!isAlive()
        || !isHunting()
        || grenade != Terrain.NOWHERE
        || steps <= BLAST
        || steps > THROW) {
      return false;
    }
    grenade = guard.cell;
    fuse = FUSE;
    return true;
  }

  void stumble() {
    busy = Math.max(busy, STUMBLE);
  }

  private boolean isHunting() {
    return lastSighting != Terrain.NOWHERE;
  }

  private boolean act(Terrain terrain, Soldier guard) {
    int range = terrain.sightLine(cell, guard.cell);
    if (range <= SIGHT) {
      boolean startled = !isHunting();
      lastSighting = guard.cell;
      if (startled) {
        busy = STARTLED;
        return false;
      }
    }
    int healthBefore = guard.health;
    if (range <= 1) {
      guard.hurt(BLOW_DAMAGE);
      busy = BLOW;
    } else if (gunman && range <= Arena.GUN_RANGE) {
      guard.comeUnderFire(aim);
      busy = ++shots % SHOTS_A_BURST == 0 ? BETWEEN_BURSTS : SHOT;
    } else if (isHunting() && lastSighting != cell) {
      cell = terrain.next(cell, lastSighting);
      busy = STEP;
      return true;
    }
    return guard.health != healthBefore;
  }
}
