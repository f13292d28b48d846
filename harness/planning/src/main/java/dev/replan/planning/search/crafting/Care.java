package dev.replan.planning.search.crafting;

/** How much a search spends on a cheaper plan, and on a proof, once it has a plan. */
public enum Care {
  /** For an agent that stands still until it has its answer. */
  HURRIED(6, 300, 4_800, 4_800),
  THOROUGH(18, 20_000, 80_000, 20_000);

  /** Beams of up to this width are tried even if the last one gained nothing. */
  final int width;

  /** The states that A* gets before its progress is judged. */
  final int trial;

  /** The most states that a proof may take. */
  final int reach;

  /** The states that A* has to itself where stocks only run down. */
  final int patience;

  Care(int width, int trial, int reach, int patience) {
    this.width = width;
    this.trial = trial;
    this.reach = reach;
    this.patience = patience;
  }
}
