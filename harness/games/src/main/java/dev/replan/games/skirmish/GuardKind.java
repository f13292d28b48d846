package dev.replan.games.skirmish;

/** What a guard starts with, and what it has been trained to do. */
enum GuardKind {
  /** Carries a loaded gun and a spare clip, and knows how to get out of the fire. */
  RIFLEMAN(20),
  /** Starts unarmed but tougher, and never goes prone or takes cover to fight. */
  BRAWLER(36);

  final int health;

  GuardKind(int health) {
    this.health = health;
  }
}
