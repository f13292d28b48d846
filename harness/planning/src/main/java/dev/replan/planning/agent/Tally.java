package dev.replan.planning.agent;

/** Counts one agent's thinking. */
final class Tally {
  long searches;
  long evaluations;
}
