package dev.replan.maze;

import dev.replan.config.FilePatterns;
import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.config.YamlFiles;
import dev.replan.maze.layout.Maze;
import dev.replan.worlds.Reflex;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes mazes from map files ({@code maze:}) or from the generator ({@code generate:}). */
public final class MazeKind implements WorldKind {
  @Override
  public String name() {
    return MazeWorld.KIND;
  }

  @Override
  public List<String> keys() {
    return List.of("maze", "generate");
  }

  @Override
  public List<String> options() {
    return List.of("rules");
  }

  @Override
  public List<World> load(Setting entry, String className, long seed) {
    MazeRules rules = entry.find("rules").map(MazeRules::read).orElse(MazeRules.DEFAULT);
    List<World> worlds = new ArrayList<>();
    if (entry.find("maze").isPresent()) {
      if (entry.find("generate").isPresent()) {
        throw entry.error("give either 'maze' or 'generate', not both");
      }
      for (Path file : FilePatterns.expand(entry.get("maze"), ".yaml", ".yml")) {
        worlds.add(new MazeWorld(FilePatterns.stem(file), MazeFile.read(file), rules));
      }
    } else {
      for (Maze maze : Recipe.read(entry.get("generate"), seed).generate()) {
        // A generated map is solvable by construction, so nobody need search it to find out.
        worlds.add(new MazeWorld(Recipe.name(className, worlds.size()), maze, rules, false));
      }
    }
    return worlds;
  }

  @Override
  public World restore(String name, String definition) {
    Setting root = YamlFiles.parse(definition, "stored map " + name, Path.of(""));
    return new MazeWorld(name, MazeFile.read(root.get("map")), MazeRules.read(root.get("rules")));
  }

  @Override
  public List<Reflex> knownReflexes() {
    return MazeSimulation.REFLEXES;
  }

  @Override
  public Map<String, String> presets() {
    return Map.of("paper", TextFiles.resource(MazeKind.class, "paper.yaml"));
  }
}
