package dev.replan.pddl.internal.read;

import dev.replan.config.internal.TextFiles;
import java.nio.file.Path;

/** The contents of a PDDL file, with the name that errors give as its place. */
public record PddlText(String name, String text) {
  private static final int MAX_MEGABYTES = 64;

  public static PddlText read(Path file) {
    return new PddlText(file.toString(), TextFiles.read(file, MAX_MEGABYTES));
  }
}
