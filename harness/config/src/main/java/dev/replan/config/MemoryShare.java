package dev.replan.config;

import java.util.Optional;

/**
 * The memory that each outside program may take of a cluster job's allocation. Past the allocation
 * the scheduler would kill the whole job.
 */
public final class MemoryShare {
  /** The environment variable by which a job's script gives the share. */
  public static final String VARIABLE = "REPLAN_PROGRAM_MEMORY";

  private MemoryShare() {}

  /** Returns the share, or {@link Long#MAX_VALUE} if none was given. */
  public static long bytes() {
    return Optional.ofNullable(System.getenv(VARIABLE))
        .filter(size -> !size.isBlank())
        .map(MemoryShare::parse)
        .orElse(Long.MAX_VALUE);
  }

  private static long parse(String size) {
    try {
      return Quantities.bytes(size);
    } catch (IllegalArgumentException e) {
      throw new InputException(VARIABLE, String.valueOf(e.getMessage()));
    }
  }
}
