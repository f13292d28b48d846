package dev.replan.lab.bench;

import java.nio.file.Path;

/**
 * A problem file and its domain.
 *
 * @param name the problem's path without its extension, from the folder that the user named
 */
public record BenchTask(String name, Path domain, Path problem) {
  /** Returns the folder that the task counts under in the table of coverage. */
  public String group() {
    String folder = name.substring(0, Math.max(0, name.lastIndexOf('/')));
    return folder.replaceFirst("/(instances|problems)$", "");
  }
}
