package dev.replan.lab.bench;

import dev.replan.pddl.files.TaskFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds the tasks in and below the folders that the user names. */
public final class Suite {

  private Suite() {}

  /**
   * Returns each task once, with p2 before p10.
   *
   * @param places folders, or single problem files
   * @param out the run's own folder, whose kept calls are no tasks
   */
  public static List<BenchTask> find(List<Path> places, Path out) throws IOException {
    Path kept = out.resolve(Bench.FAILED_CALLS).toAbsolutePath().normalize();
    Map<String, BenchTask> tasks = new LinkedHashMap<>();
    Set<Path> seen = new HashSet<>();
    for (Path place : places) {
      for (TaskFiles task :
          TaskFiles.find(place, folder -> folder.toAbsolutePath().normalize().equals(kept))) {
        Path problem = task.problem();
        if (seen.add(problem.toAbsolutePath().normalize())) {
          String name = name(place, problem);
          if (tasks.containsKey(name)) {
            name = slashed(problem);
          }
          tasks.put(name, new BenchTask(name, task.domain(), problem));
        }
      }
    }
    return List.copyOf(tasks.values());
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
}
