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
    return folders.stream()
        .map(folder -> folder.resolve(name).toAbsolutePath())
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }
}
