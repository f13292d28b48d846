package dev.replan.pddl.read;

import dev.replan.config.TextFiles;
import dev.replan.pddl.lifted.Deadline;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** The contents of a PDDL file, with the name that errors give as its place. */
public record PddlText(String name, String text) {
  private static final int MAX_MEGABYTES = 64;

  public static PddlText read(Path file) {
    return new PddlText(file.toString(), TextFiles.read(file, MAX_MEGABYTES, ';'));
  }

  /**
   * Returns a file that reads without error with its objects, atoms and actions in alphabetical
   * order, so that no tie between them is broken by how they were listed.
   */
  public PddlText sorted() {
    return new PddlText(
        name,
        Brackets.parse(this, Deadline.never()).stream()
            .map(Alphabetical::sort)
            .map(Node::toString)
            .collect(Collectors.joining(" ")));
  }

  /** Returns the text on one line, the same whatever its comments, spacing and letter case. */
  public String canonical() {
    return Brackets.parse(this, Deadline.never()).stream()
        .map(Node::toString)
        .collect(Collectors.joining(" "));
  }
}
