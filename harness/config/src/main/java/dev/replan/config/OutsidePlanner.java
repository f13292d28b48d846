package dev.replan.config;

import dev.replan.planning.Planner;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** A planner that rests on something outside Replan, such as a program, which may be missing. */
public interface OutsidePlanner extends Planner {
  /** Says what is missing and how to get it, or nothing if the planner can run. */
  Optional<String> missing();

  /** Returns what a call runs, for showing to the user. */
  String command();

  /** Returns a checksum for each file that a call runs, by the file's name. */
  Map<String, String> checksums();

  /** Returns this planner, keeping the files of its failed calls below a folder. */
  default OutsidePlanner keepingFailuresIn(Path folder) {
    return this;
  }
}
