package dev.replan.planning.search.crafting;

/**
 * A conversion at a place, at its cost there.
 *
 * @param place where it is done
 * @param exit where it leaves the agent
 */
record Chore(Conversion conversion, int place, int exit, double cost) {
  /** The place of a chore that can be done at all of them. */
  static final int ANYWHERE = -1;

  /** Returns where an agent is after doing it at a place. */
  int exitFrom(int here) {
    return exit == ANYWHERE ? here : exit;
  }
}
