package dev.replan.adapters.internal.process;

/**
 * What one run of a program may use.
 *
 * @param nanos wall time
 * @param memoryBytes resident memory, summed over the program and all that it starts
 * @param outputBytes standard output and standard error together
 */
public record CallLimits(long nanos, long memoryBytes, long outputBytes) {
  /** The most that the files in a call's folder may hold together. */
  public static final long DISK_BYTES = 2L << 30;

  public CallLimits withNanos(long other) {
    return new CallLimits(other, memoryBytes, outputBytes);
  }
}
