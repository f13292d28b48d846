package dev.replan.adapters.internal.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The folders in which a program is looked for by name. */
public record SearchPath(List<Path> folders) {
  /** A script for another system may lie beside the program, so the bare name comes last. */
  static final List<String> WINDOWS_ENDINGS = List.of(".exe", ".com", ".cmd", ".bat", "");

  /** Returns the folders of {@code PATH}. */
  public static SearchPath system() {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    return new SearchPath(
        Arrays.stream(path.split(File.pathSeparator))
            .filter(folder -> !folder.isEmpty())
            .map(Path::of)
            .toList());
  }

  /** Returns the absolute path of the first executable file of that name. */
  public Optional<Path> find(String name) {
    return find(name, File.separatorChar == '\\' ? WINDOWS_ENDINGS : List.of(""));
  }

  Optional<Path> find(String name, List<String> endings) {
    return folders.stream()
        .flatMap(folder -> endings.stream().map(end -> folder.resolve(name + end).toAbsolutePath()))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }
}
