package dev.replan.worlds.hybrid;

/** A part of the general outlook. A definition can switch one off, to measure what it is worth. */
enum Faculty {
  /** Plans for the outcomes that the domain declares. */
  ODDS,
  /** Learns which facts change, and how often events happen. */
  LEARNING,
  /** Counts on facts changing by themselves. */
  WAITING,
  /** Keeps clear of events that can end all hope. */
  CAUTION,
  /** Plans for someone else who performs the agent's actions. */
  RIVALRY,
  /** Spends spare time on looking for a better plan. */
  POLISH
}
