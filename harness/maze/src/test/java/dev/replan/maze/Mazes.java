package dev.replan.maze;

import dev.replan.config.YamlFiles;
import dev.replan.maze.layout.Maze;
import dev.replan.planning.Planner;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

/** Maps and planners for tests. */
public final class Mazes {
  public static final Path FIGURE_1 =
      Path.of(System.getProperty("replan.root"), "maps/figure-1.yaml");

  private Mazes() {}

  public static Maze parse(String yaml) {
    return MazeFile.read(YamlFiles.parse(yaml, "map.yaml", Path.of("")));
  }

  public static MazeWorld world(Maze maze) {
    return new MazeWorld("test", maze, MazeRules.DEFAULT);
  }

  public static MazeWorld figure1() {
    return world(MazeFile.read(FIGURE_1));
  }

  public static List<Maze> generate(String recipe) {
    return Recipe.read(YamlFiles.parse(recipe, "test", Path.of("")), 1).generate();
  }

  public static Planner planner(String name) {
    return ServiceLoader.load(Planner.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(planner -> planner.name().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
