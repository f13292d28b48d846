package dev.replan.games.skirmish;

import dev.replan.worlds.kit.Heading;

/** What a guard's body can do. A move takes effect at once, and then keeps the body busy. */
enum Move {
  STEP_NORTH(0.3),
  STEP_EAST(0.3),
  STEP_SOUTH(0.3),
  STEP_WEST(0.3),
  PUNCH(0.5),
  FIRE(0.4),
  RELOAD(1.2),
  PICK_UP_GUN(0.5),
  PICK_UP_CLIP(0.5),
  DROP(0.2),
  RISE(0.4),
  DUCK(0.7),
  DIVE(0.8);

  final int frames;

  Move(double seconds) {
    this.frames = Arena.frames(seconds);
  }

  static Move step(Heading heading) {
    return switch (heading) {
      case NORTH -> STEP_NORTH;
      case EAST -> STEP_EAST;
      case SOUTH -> STEP_SOUTH;
      case WEST -> STEP_WEST;
    };
  }
}
