package dev.replan.lab.experiment;

import dev.replan.worlds.Interference;

/**
 * The game situations of the paper's Table 1. It gives a range of delays, and words for the rest.
 * The numbers are ours: the middle of each range, twice the bound of the open one, and for each
 * word a level of the paper's experiment.
 */
enum Profile {
  /** 0.5 to 2 s, small, hostile. */
  FPS_SHOOTOUT(1.25, 0.05, 0.15),
  /** Over 5 s, medium, balanced. */
  RPG_QUEST(10, 0.1, 0.5),
  /** 1 to 5 s, small, friendly. */
  SIMS_FOOD(3, 0.05, 0.7),
  /** 1 to 3 s, large, hostile. */
  SPACESHIP(2, 0.2, 0.15);

  private final double delay;
  private final double impact;
  private final double friendliness;

  Profile(double delay, double impact, double friendliness) {
    this.delay = delay;
    this.impact = impact;
    this.friendliness = friendliness;
  }

  Interference condition() {
    return new Interference(delay, impact, friendliness);
  }
}
