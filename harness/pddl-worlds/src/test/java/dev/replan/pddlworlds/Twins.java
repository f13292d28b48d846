package dev.replan.pddlworlds;

import dev.replan.config.YamlFiles;
import dev.replan.maze.MazeFile;
import dev.replan.maze.MazeRules;
import dev.replan.maze.MazeWorld;
import dev.replan.maze.Recipe;
import dev.replan.maze.layout.Maze;
import dev.replan.planning.Planner;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

/** Mazes to hold PDDL worlds against, and planners. */
final class Twins {
  private Twins() {}

  static Maze parse(String yaml) {
    return MazeFile.read(YamlFiles.parse(yaml, "map.yaml", Path.of("")));
  }

  static MazeWorld world(Maze maze) {
    return new MazeWorld("test", maze, MazeRules.DEFAULT);
  }

  static List<Maze> generate(String recipe) {
    return Recipe.read(YamlFiles.parse(recipe, "test", Path.of("")), 1).generate();
  }

  static Planner planner(String name) {
    return ServiceLoader.load(Planner.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(planner -> planner.name().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
