package dev.replan.planning.search.crafting;

/**
 * A conversion at a place, at its cost there.
 *
 * @param place where it is done, or for a move where it leads
 */
record Chore(Conversion conversion, int place, double cost) {
  /** The place of a chore that can be done at all of them. */
  static final int ANYWHERE = -1;
}
