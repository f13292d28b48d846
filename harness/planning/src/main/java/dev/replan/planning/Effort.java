package dev.replan.planning;

/** The work behind an answer, in states. A planner that does not count reports zeros. */
public record Effort(long evaluations, long expansions) {
  public static final Effort NONE = new Effort(0, 0);
}
