package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.table.Numbers;

/** How many of an agent's planner calls crashed, or gave something that is no answer. */
public record FailedCalls(long failed, long calls) {
  /** From this share on, a lost episode may say more about the fault than about planning. */
  private static final double TELLING_SHARE = 0.01;

  public static FailedCalls in(Dataset episodes) {
    return new FailedCalls(
        episodes.rows().stream().mapToLong(row -> row.thinking().failed()).sum(),
        episodes.rows().stream().mapToLong(row -> row.thinking().calls()).sum());
  }

  boolean spoilVerdict() {
    return failed > 0 && failed >= TELLING_SHARE * (double) calls;
  }

  /** Returns "3 of 1,200 planner calls failed". */
  public String describe() {
    return Numbers.grouped(failed) + " of " + Words.count(calls, "planner call") + " failed";
  }
}
