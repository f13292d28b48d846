package dev.replan.pddlworlds;

import dev.replan.config.FilePatterns;
import dev.replan.config.InputException;
import dev.replan.config.Setting;
import dev.replan.config.YamlFiles;
import dev.replan.pddl.ground.Grounder;
import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.read.PddlReader;
import dev.replan.pddl.read.PddlText;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Makes a world of each problem under {@code pddl: {domain: ..., problems: ...}}. */
public final class PddlKind implements WorldKind {
  private static final Duration TIME_TO_GROUND = Duration.ofMinutes(5);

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
    Setting files = entry.get("pddl");
    for (String key : Physics.KEYS) {
      if (files.find(key).isPresent()) {
        throw files.get(key).error("this belongs beside 'pddl', not inside it");
      }
    }
    files.allowOnly("domain", "problems");
    Path domainFile = files.get("domain").path();
    PddlText domain = PddlText.read(domainFile);
    List<Path> problems = new ArrayList<>(FilePatterns.expand(files.get("problems"), ".pddl"));
    if (problems.size() > 1) {
      // A folder, or *.pddl, takes in the domain too.
      Path domainPlace = domainFile.toAbsolutePath().normalize();
      problems.removeIf(file -> file.toAbsolutePath().normalize().equals(domainPlace));
    }
    return problems.stream()
        .map(file -> world(FilePatterns.stem(file), domain, PddlText.read(file), entry, true))
        .toList();
  }

  @Override
  public World restore(String name, String definition) {
    String source = "stored world " + name;
    String[] lines = definition.split("\n", -1);
    if (lines.length < 3) {
      throw new InputException(source, "expected its settings, its domain and its problem");
    }
    Setting entry = YamlFiles.parse(lines[0], source, Path.of(""));
    return world(
        name, new PddlText(source, lines[1]), new PddlText(source, lines[2]), entry, false);
  }

  /**
   * Grounds one problem.
   *
   * @param sort whether to order the files' lists, which a stored world has as its episodes had
   *     them
   */
  private static World world(
      String name, PddlText givenDomain, PddlText givenProblem, Setting entry, boolean sort) {
    Deadline deadline = Deadline.afterNanos(TIME_TO_GROUND.toNanos());
    try {
      // Errors and warnings give their lines in the files as they were written.
      LiftedTask written = PddlReader.read(givenDomain, givenProblem, deadline);
      PddlText domain = sort ? givenDomain.sorted() : givenDomain;
      PddlText problem = sort ? givenProblem.sorted() : givenProblem;
      LiftedTask lifted = sort ? PddlReader.read(domain, problem, deadline) : written;
      Physics physics = Physics.read(entry, lifted);
      Grounding grounding = Grounder.ground(lifted, physics.dynamics(lifted), deadline);
      if (grounding.obstacle().isPresent()) {
        throw new InputException(
            problem.name(),
            "no agent could ever reach the goal, whatever the world did:\n  "
                + grounding.obstacle().get());
      }
      String files = domain.canonical() + "\n" + problem.canonical() + "\n";
      return new PddlWorld(name, files, physics, grounding, written.warnings());
    } catch (LimitException e) {
      throw new InputException(givenProblem.name(), "cannot be grounded: " + e.getMessage());
    }
  }
}
