package dev.replan.adapters.internal.process;

/** How a run of a program ended. */
public sealed interface ProcessEnding {
  /** The program ended by itself. A code above 128 is 128 plus the signal that ended it. */
  record Exited(int code) implements ProcessEnding {}

  /** The system refused to start the program. */
  record NotStarted(String reason) implements ProcessEnding {}

  /** The harness ended the program. */
  enum Stopped implements ProcessEnding {
    TIME,
    MEMORY,
    OUTPUT,
    DISK,
    /** The thread was interrupted or the harness is exiting. The interrupt flag is set. */
    INTERRUPTED
  }
}
