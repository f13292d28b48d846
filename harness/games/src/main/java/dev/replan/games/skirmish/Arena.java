package dev.replan.games.skirmish;

import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.Heading;
import dev.replan.worlds.kit.Sketch;
import dev.replan.worlds.kit.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of a skirmish, frame by frame. It knows nothing of planning. */
final class Arena {
  static final int FRAMES_A_SECOND = 30;
  static final int GUN_RANGE = 6;

  private static final double CHANCE_TO_HIT = 0.75;
  private static final int PUNCH_DAMAGE = 2;
  private static final int LEAP = Enemy.BLAST + 1;

  final Battlefield field;
  final Terrain terrain;
  final Soldier guard;
  final Enemy[] enemies;
  final Loot guns;
  final Loot clips;

  private final Draws aim;
  private int enemiesLeft;
  private long frame;
  private long enemiesDue;
  private @Nullable Enemy target;

  /** Everyone has their own draws, so the nth shot has the same luck whoever plays the guard. */
  Arena(Battlefield field, GuardKind kind, long seed) {
    this.field = field;
    this.terrain = field.terrain;
    this.guard = new Soldier(kind, field.start);
    this.enemies = new Enemy[field.posts.length];
    for (int i = 0; i < enemies.length; i++) {
      int post = field.posts[i];
      enemies[i] = new Enemy(field.map.at(post) == Battlefield.GUNMAN, post, Draws.derive(seed, i));
    }
    this.enemiesLeft = enemies.length;
    this.guns = new Loot(terrain, field.guns, enemies.length);
    this.clips = new Loot(terrain, field.clips, enemies.length);
    this.aim = new Draws(Draws.derive(seed, "guard"));
    enter(field.start);
  }

  static int frames(double seconds) {
    return (int) Math.round(seconds * FRAMES_A_SECOND);
  }

  int enemiesLeft() {
    return enemiesLeft;
  }

  /** Plays one frame, and says whether anything visible changed. */
  boolean advance() {
    boolean changed = false;
    if (guard.busy > 0 && --guard.busy == 0) {
      changed = guard.ducked;
      guard.ducked = false;
    }
    if (++frame < enemiesDue) {
      return changed;
    }
    enemiesDue = Enemy.NEVER;
    for (Enemy enemy : enemies) {
      changed |= enemy.advance(frame, terrain, guard);
      enemiesDue = Math.min(enemiesDue, enemy.nextTurn());
    }
    if (changed) {
      survey();
    }
    return changed;
  }

  /** Makes an enemy throw a grenade, and says whether it could. */
  boolean throwGrenade(Enemy enemy) {
    boolean thrown = enemy.throwGrenade(frame, terrain, guard);
    enemiesDue = frame;
    survey();
    return thrown;
  }

  void trip(Enemy enemy) {
    enemy.stumble(frame);
    enemiesDue = frame;
  }

  boolean isInBlast(int cell) {
    for (Enemy enemy : enemies) {
      if (enemy.grenade != Terrain.NOWHERE && terrain.steps(enemy.grenade, cell) <= Enemy.BLAST) {
        return true;
      }
    }
    return false;
  }

  /** Makes a move, unless the guard is busy. One that cannot be made only wastes its time. */
  void make(Move move) {
    if (guard.busy > 0) {
      return;
    }
    guard.busy = move.frames;
    switch (move) {
      case STEP_NORTH -> step(Heading.NORTH);
      case STEP_EAST -> step(Heading.EAST);
      case STEP_SOUTH -> step(Heading.SOUTH);
      case STEP_WEST -> step(Heading.WEST);
      case PUNCH -> strike(1, guard.prone ? 0 : PUNCH_DAMAGE);
      case FIRE -> fire();
      case RELOAD -> reload();
      case PICK_UP_GUN -> pickUpGun();
      case PICK_UP_CLIP -> pickUpClip();
      case DROP -> guard.prone = true;
      case RISE -> guard.prone = false;
      case DUCK -> guard.ducked = guard.inCover;
      case DIVE -> dive();
    }
  }

  List<String> picture() {
    Sketch picture = field.map.keeping("" + Battlefield.COVER);
    clips.draw(picture, Battlefield.CLIP);
    guns.draw(picture, Battlefield.GUN);
    for (Enemy enemy : enemies) {
      if (enemy.isAlive()) {
        picture.put(enemy.cell, enemy.gunman ? Battlefield.GUNMAN : Battlefield.THUG);
      }
      if (enemy.grenade != Terrain.NOWHERE) {
        picture.put(enemy.grenade, Battlefield.GRENADE);
      }
    }
    return picture.put(guard.cell, guard.prone ? Battlefield.LYING : Sketch.AGENT).lines();
  }

  private void step(Heading heading) {
    enter(terrain.neighbour(guard.cell, heading));
    guard.busy *= guard.prone ? 2 : 1;
  }

  private void enter(int cell) {
    guard.cell = cell;
    guard.inCover = field.isCover(cell);
    guns.lookFrom(cell);
    clips.lookFrom(cell);
    enemiesDue = frame;
    survey();
  }

  /** Works out what the guard faces, which changes far less often than it is asked for. */
  private void survey() {
    target = null;
    guard.targetCell = Terrain.NOWHERE;
    guard.targetRange = Soldier.SIGHT + 1;
    for (Enemy enemy : enemies) {
      int range = terrain.sightLine(guard.cell, enemy.cell);
      if (enemy.isAlive() && range < guard.targetRange) {
        target = enemy;
        guard.targetCell = enemy.cell;
        guard.targetRange = range;
      }
    }
    guard.inBlast = isInBlast(guard.cell);
  }

  private void fire() {
    if (guard.rounds > 0) {
      guard.rounds--;
      strike(GUN_RANGE, aim.nextDouble() < CHANCE_TO_HIT ? 1 : 0);
    }
  }

  private void strike(int reach, int damage) {
    if (target == null || guard.targetRange > reach) {
      return;
    }
    target.health -= damage;
    if (!target.isAlive()) {
      enemiesLeft--;
      if (target.gunman) {
        guns.drop(target.cell);
        clips.drop(target.cell);
      }
      survey();
    }
  }

  private void reload() {
    if (guard.armed && guard.clips > 0) {
      guard.clips--;
      guard.rounds = Soldier.ROUNDS_A_CLIP;
    }
  }

  private void pickUpGun() {
    if (!guard.armed && guns.take(guard.cell)) {
      guard.armed = true;
      guard.rounds = Soldier.ROUNDS_A_CLIP;
    }
  }

  private void pickUpClip() {
    if (guard.clips < Soldier.MOST_CLIPS && clips.take(guard.cell)) {
      guard.clips++;
    }
  }

  /** Lands prone just out of every blast, in cover if there is any, and else where it stands. */
  private void dive() {
    int from = guard.cell;
    int landing = from;
    int least = Integer.MAX_VALUE;
    for (int cell = 0; cell < terrain.size(); cell++) {
      int steps = terrain.steps(from, cell);
      if (steps <= LEAP && !isInBlast(cell)) {
        int drawback = field.isCover(cell) ? steps : LEAP + steps;
        landing = drawback < least ? cell : landing;
        least = Math.min(least, drawback);
      }
    }
    enter(landing);
    guard.prone = true;
  }
}
