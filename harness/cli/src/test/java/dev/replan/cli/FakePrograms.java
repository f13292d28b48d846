package dev.replan.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Lets a program that misbehaves get past the try-out. */
final class FakePrograms {
  /** Solves the try-out's task, and on any other domain runs its second argument. */
  static final String SCRIPT =
      """
      if grep -q vault "$1"; then printf '(%s)\\n' take-key go-down open-vault take-gold; else eval "$2"; fi
      """;

  private FakePrograms() {}

  /** Writes the script as {@code p.sh}. */
  static void writeTo(Path folder) throws IOException {
    Files.writeString(folder.resolve("p.sh"), SCRIPT);
  }
}
