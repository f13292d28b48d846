package dev.replan.lab.check;

/** How a planner did on one case. */
public record Finding(String testCase, Verdict verdict, String detail) {
  /** Whether the answer can be relied on. */
  public enum Verdict {
    OK,
    /** Nothing false was said, but less than could be. */
    WEAK,
    WRONG
  }
}
