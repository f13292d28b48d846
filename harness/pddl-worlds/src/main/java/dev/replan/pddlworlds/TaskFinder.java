package dev.replan.pddlworlds;

import dev.replan.config.FilePatterns;
import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.pddl.files.TaskFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the tasks that the key {@code pddl} names. */
final class TaskFinder {
  /** Where a run keeps the files of planner calls that went wrong, which are no tasks. */
  private static final String FAILED_CALLS = "failed-calls";

  private TaskFinder() {}

  /** Returns the tasks of an entry by class. */
  static Map<String, List<TaskFiles>> byClass(Setting entry, String className) {
    Setting files = entry.get("pddl");
    try {
      if (files.isMapping()) {
        return Map.of(className, listed(files));
      }
      Map<String, List<TaskFiles>> byDomain = byDomain(files);
      if (entry.find("class").isEmpty()) {
        return byDomain;
      }
      Map<String, List<TaskFiles>> classes = new LinkedHashMap<>();
      byDomain.forEach(
          (name, tasks) ->
              classes.put(byDomain.size() == 1 ? className : className + "-" + name, tasks));
      return classes;
    } catch (IOException e) {
      throw files.error(TextFiles.reason(e));
    }
  }

  private static List<TaskFiles> below(Path place) throws IOException {
    return TaskFiles.find(place, folder -> folder.endsWith(FAILED_CALLS));
  }

  private static List<TaskFiles> listed(Setting files) throws IOException {
    for (String key : Physics.KEYS) {
      if (files.find(key).isPresent()) {
        throw files.get(key).error("this belongs beside 'pddl', not inside it");
      }
    }
    files.allowOnly("domain", "problems");
    if (files.find("domain").isEmpty()) {
      List<TaskFiles> tasks = TaskFiles.among(FilePatterns.expand(files.get("problems"), ".pddl"));
      if (tasks.isEmpty()) {
        throw files.get("problems").error("none of these files holds a problem");
      }
      return tasks;
    }
    Path domain = files.get("domain").path();
    if (files.find("problems").isEmpty() && TaskFiles.holdsProblem(domain)) {
      return List.of(new TaskFiles(domain, domain));
    }
    List<Path> problems = new ArrayList<>(FilePatterns.expand(files.get("problems"), ".pddl"));
    if (problems.size() > 1) {
      // A folder, or *.pddl, takes in the domain too.
      problems.removeIf(file -> absolute(file).equals(absolute(domain)));
    }
    return problems.stream().map(problem -> new TaskFiles(domain, problem)).toList();
  }

  private static Map<String, List<TaskFiles>> byDomain(Setting places) throws IOException {
    Map<String, List<TaskFiles>> classes = new LinkedHashMap<>();
    Set<Path> seen = new HashSet<>();
    for (Setting item : places.items()) {
      boolean isPattern = item.text().matches(".*[*?].*");
      if (!isPattern && !Files.exists(item.path())) {
        throw item.error("there is no file or folder " + absolute(item.path()));
      }
      List<TaskFiles> tasks =
          isPattern ? TaskFiles.among(FilePatterns.expand(item, ".pddl")) : below(item.path());
      for (TaskFiles task : tasks) {
        if (seen.add(absolute(task.problem()))) {
          String name = className(task, isPattern ? item.folder() : item.path(), isPattern);
          classes.computeIfAbsent(name, any -> new ArrayList<>()).add(task);
        }
      }
    }
    if (classes.isEmpty()) {
      throw places.error("there is no PDDL problem here");
    }
    return classes;
  }

  /** Names a task's class after the innermost folder that holds both of its files. */
  private static String className(TaskFiles task, Path place, boolean isPattern) {
    Path home = absolute(task.problem().resolveSibling("."));
    while (!absolute(task.domain()).startsWith(home)) {
      home = absolute(home.resolve(".."));
    }
    Path top = absolute(place);
    Path name =
        !isPattern && home.startsWith(top) && !home.equals(top)
            ? top.relativize(home)
            : home.getFileName();
    return name == null
        ? PddlWorld.KIND
        : name.toString().replace(name.getFileSystem().getSeparator(), "-");
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
