package dev.replan.pddlworlds;

import dev.replan.config.FilePatterns;
import dev.replan.config.InputException;
import dev.replan.config.Setting;
import dev.replan.config.YamlFiles;
import dev.replan.pddl.files.TaskFiles;
import dev.replan.pddl.read.PddlText;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes a world of each problem that the key {@code pddl} names. */
public final class PddlKind implements WorldKind {
  @Override
  public String name() {
    return PddlWorld.KIND;
  }

  @Override
  public List<String> keys() {
    return List.of("pddl");
  }

  @Override
  public List<String> options() {
    return Physics.KEYS;
  }

  @Override
  public List<World> load(Setting entry, String className, long seed) {
    return loadClasses(entry, className, seed).values().stream().flatMap(List::stream).toList();
  }

  @Override
  public Map<String, List<World>> loadClasses(Setting entry, String className, long seed) {
    Map<String, List<World>> classes = new LinkedHashMap<>();
    TaskFinder.byClass(entry, className)
        .forEach(
            (name, tasks) ->
                classes.put(name, tasks.stream().map(task -> world(task, entry)).toList()));
    return classes;
  }

  @Override
  public World restore(String name, String definition) {
    String source = "stored world " + name;
    String[] lines = definition.split("\n", -1);
    if (lines.length < 3) {
      throw new InputException(source, "expected its settings, its domain and its problem");
    }
    Setting entry = YamlFiles.parse(lines[0], source, Path.of(""));
    PddlText domain = new PddlText(source, lines[1]);
    PddlText problem = new PddlText(source, lines[2]);
    return new PddlWorld(name, GroundProblem.of(domain, problem, entry, false), false);
  }

  private static World world(TaskFiles task, Setting entry) {
    PddlText domain = PddlText.read(task.domain());
    PddlText problem = PddlText.read(task.problem());
    return new PddlWorld(
        FilePatterns.stem(task.problem()), GroundProblem.of(domain, problem, entry, true), false);
  }
}
