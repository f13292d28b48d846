package dev.replan.benchmarks;

import dev.replan.pddl.ground.Dynamics;
import dev.replan.pddl.ground.Grounder;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.read.PddlReader;
import dev.replan.planning.Budget;
import dev.replan.planning.Task;
import dev.replan.planning.search.GoapPlanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The twelve ground mazes in this module's folder {@code mazes}. */
final class PddlMazes {
  private PddlMazes() {}

  /** A maze with the length of its shortest plan and of FF 2.3's. */
  record Entry(String name, int shortest, int ff) {}

  static List<Entry> list() throws IOException {
    return Files.readAllLines(folder("expected.csv")).stream()
        .skip(1)
        .map(line -> line.split(",", -1))
        .map(row -> new Entry(row[0], Integer.parseInt(row[1]), Integer.parseInt(row[2])))
        .toList();
  }

  static Path folder(String name) {
    return Path.of(System.getProperty("replan.root", ""), "harness/benchmarks/mazes", name);
  }

  static Call callFromStart(String name) {
    Task task = ground(folder(name));
    return new Call(
        name, task, new GoapPlanner().prepare(task), task.initial(), Budget.unlimited());
  }

  /** Grounds the domain.pddl and problem.pddl of any folder. */
  static Task ground(Path folder) {
    return ground(folder.resolve("domain.pddl"), folder.resolve("problem.pddl"));
  }

  static Task ground(Path domain, Path problem) {
    LiftedTask lifted = PddlReader.read(domain, problem, Deadline.never());
    return Grounder.ground(lifted, Dynamics.NONE, Deadline.never()).task();
  }
}
