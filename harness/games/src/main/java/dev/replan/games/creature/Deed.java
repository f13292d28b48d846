package dev.replan.games.creature;

import dev.replan.worlds.kit.Heading;

/** What a creature's body can do. A deed takes effect at once, and then keeps the body busy. */
enum Deed {
  STEP_NORTH(0.4),
  STEP_EAST(0.4),
  STEP_SOUTH(0.4),
  STEP_WEST(0.4),
  SNIFF(1.5),
  PICK_UP(0.5),
  EAT(1.5),
  NAP(1),
  LOITER(1);

  final int frames;

  Deed(double seconds) {
    this.frames = (int) Math.round(seconds * Habitat.FRAMES_A_SECOND);
  }

  static Deed step(Heading heading) {
    return switch (heading) {
      case NORTH -> STEP_NORTH;
      case EAST -> STEP_EAST;
      case SOUTH -> STEP_SOUTH;
      case WEST -> STEP_WEST;
    };
  }
}
