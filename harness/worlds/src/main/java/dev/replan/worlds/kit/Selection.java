package dev.replan.worlds.kit;

/** How one change picks the things that it touches. Each has the impact as its mean share. */
public enum Selection {
  /** Each thing is picked on its own, with the impact as its chance. */
  INDEPENDENT,
  /** The impact's share of things is picked, rounded up or down at random. */
  EXACT
}
