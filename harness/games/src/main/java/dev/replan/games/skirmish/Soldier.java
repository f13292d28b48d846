package dev.replan.games.skirmish;

import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.Terrain;

/** The guard's body: where it is, what it carries, and what harms it. */
final class Soldier {
  static final int SIGHT = 9;
  static final int ROUNDS_A_CLIP = 6;
  static final int MOST_CLIPS = 3;

  private static final double CHANCE_TO_BE_HIT = 0.6;
  private static final double CHANCE_IN_COVER = 0.2;

  int cell;
  int health;
  boolean armed;
  int rounds;
  int clips;
  boolean prone;
  boolean inCover;
  boolean ducked;
  boolean inBlast;

  /** Where the nearest enemy in sight is, if there is one, and how far. */
  int targetCell = Terrain.NOWHERE;

  int targetRange;

  /** The frames until the next move. */
  int busy;

  /** Whether a bullet has hit since this was last cleared. */
  boolean stung;

  Soldier(GuardKind kind, int cell) {
    this.cell = cell;
    this.health = kind.health;
    this.armed = kind == GuardKind.RIFLEMAN;
    this.rounds = armed ? ROUNDS_A_CLIP : 0;
    this.clips = armed ? 1 : 0;
  }

  /** Takes a shot from an enemy. Cover turns most shots, and lying down halves the damage. */
  void comeUnderFire(Draws aim) {
    if (aim.nextDouble() < (inCover ? CHANCE_IN_COVER : CHANCE_TO_BE_HIT) && !ducked) {
      hurt(prone ? 1 : 2);
      stung = true;
    }
  }

  void hurt(int damage) {
    health = Math.max(0, health - damage);
  }
}
