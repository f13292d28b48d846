package dev.replan.pddl.files;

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
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The files of one task. They are the same file if it holds both. */
public record TaskFiles(Path domain, Path problem) {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,17}");

  /**
   * Returns the tasks in and below a folder, with p2 before p10, or that of one problem file.
   *
   * @param skipped says which folders hold no tasks, besides the hidden ones
   */
  public static List<TaskFiles> find(Path place, Predicate<Path> skipped) throws IOException {
    if (!Files.exists(place)) {
      throw new InputException(place.toString(), "no such file or folder");
    }
    List<TaskFiles> tasks = among(files(place, skipped));
    if (tasks.isEmpty()) {
      throw new InputException(place.toString(), "there is no PDDL problem here");
    }
    return tasks;
  }

  public static boolean holdsProblem(Path file) {
    return new DomainFiles().isProblem(file);
  }

  /** Returns a task for each of the files that holds a problem. */
  public static List<TaskFiles> among(List<Path> files) throws IOException {
    DomainFiles domains = new DomainFiles();
    List<TaskFiles> tasks = new ArrayList<>();
    for (Path file : files) {
      if (domains.isProblem(file)) {
        tasks.add(new TaskFiles(domains.domainOf(file), file));
      }
    }
    return tasks;
  }

  private static List<Path> files(Path place, Predicate<Path> skipped) throws IOException {
    if (!Files.isDirectory(place)) {
      return List.of(place);
    }

    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        place,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean hidden = !folder.equals(place) && ("" + folder.getFileName()).startsWith(".");
            return hidden || skipped.test(folder)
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
    files.sort(
        Comparator.comparing(TaskFiles::naturalOrder).thenComparing(Comparator.naturalOrder()));
    return files;
  }

  private static String naturalOrder(Path file) {
    return NUMBER
        .matcher(file.toString())
        .replaceAll(digits -> "0".repeat(18 - digits.group().length()) + digits.group());
  }
}
