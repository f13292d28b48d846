package dev.replan.lab.bench;

import dev.replan.config.InputException;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the tasks in and below the folders that the user names. */
public final class Suite {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,17}");

  private Suite() {}

  /**
   * Returns each task once, with p2 before p10.
   *
   * @param places folders, or single problem files
   * @param out the run's own folder, whose kept calls are no tasks
   */
  public static List<BenchTask> find(List<Path> places, Path out) throws IOException {
    DomainFiles domains = new DomainFiles();
    Map<String, BenchTask> tasks = new LinkedHashMap<>();
    Set<Path> seen = new HashSet<>();
    for (Path place : places) {
      if (!Files.exists(place)) {
        throw new InputException(place.toString(), "no such file or folder");
      }
      List<Path> problems = files(place, out).stream().filter(f -> !domains.isDomain(f)).toList();
      if (problems.isEmpty()) {
        throw new InputException(place.toString(), "there is no PDDL problem here");
      }
      for (Path problem : problems) {
        if (seen.add(problem.toAbsolutePath().normalize())) {
          String name = name(place, problem);
          if (tasks.containsKey(name)) {
            name = slashed(problem);
          }
          tasks.put(name, new BenchTask(name, domains.domainOf(problem), problem));
        }
      }
    }
    return List.copyOf(tasks.values());
  }

  private static List<Path> files(Path place, Path out) throws IOException {
    if (!Files.isDirectory(place)) {
      return List.of(place);
    }
    Path kept = out.resolve(Bench.FAILED_CALLS).toAbsolutePath().normalize();
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        place,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean hidden = !folder.equals(place) && ("" + folder.getFileName()).startsWith(".");
            return hidden || folder.toAbsolutePath().normalize().equals(kept)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (DomainFiles.isPddl(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException fault) throws IOException {
            if (fault instanceof FileSystemLoopException) {
              return FileVisitResult.CONTINUE;
            }
            throw fault;
          }
        });
    files.sort(Comparator.comparing(Suite::naturalOrder).thenComparing(Comparator.naturalOrder()));
    return files;
  }

  /** The name starts with the folder's own, so it is the same from any working folder. */
  private static String name(Path place, Path problem) {
    Path file = problem.toAbsolutePath().normalize();
    Path folder = Files.isDirectory(place) ? place.toAbsolutePath().normalize() : above(file);
    return slashed(above(folder).relativize(file)).replaceFirst("(?i)\\.pddl$", "");
  }

  private static Path above(Path path) {
    return Objects.requireNonNullElse(path.getParent(), path);
  }

  private static String slashed(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  private static String naturalOrder(Path file) {
    return NUMBER
        .matcher(file.toString())
        .replaceAll(digits -> "0".repeat(18 - digits.group().length()) + digits.group());
  }
}
