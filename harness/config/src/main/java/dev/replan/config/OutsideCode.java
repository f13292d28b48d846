package dev.replan.config;

import java.util.Map;
import java.util.Optional;

/** An agent or a planner that rests on something outside Replan, which may be missing. */
public interface OutsideCode {
  /** Says what is missing and how to get it, or nothing if it can run. */
  Optional<String> missing();

  /** Returns what is run, for showing to the user. */
  String command();

  /** Returns a checksum for each file that is run, by the file's name. */
  Map<String, String> checksums();

  /**
   * Starts a process that stays alive, if this has such processes, and says why if that fails.
   * Others are started as they are needed.
   */
  default Optional<String> start() {
    return Optional.empty();
  }

  /** Lets the processes that stay alive exit. */
  default void stop() {}
}
