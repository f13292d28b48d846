package dev.replan.maze;

import dev.replan.config.InputException;
import dev.replan.maze.layout.Maze;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Saves maps without ever replacing a different one. */
public final class MazeFolder {
  private MazeFolder() {}

  /**
   * Writes maps into a folder, named after it, or one map to a path that ends in {@code .yaml}.
   * Returns the files.
   */
  public static List<Path> save(List<Maze> mazes, Path target) throws IOException {
    boolean isFile = target.toString().matches("(?i).*\\.ya?ml");
    if (isFile && mazes.size() > 1) {
      throw new InputException(target.toString(), "several maps need a folder, not one file");
    }
    String prefix = Objects.toString(target.toAbsolutePath().normalize().getFileName(), "map");
    Map<Path, byte[]> files = new LinkedHashMap<>();
    for (Maze maze : mazes) {
      Path file = isFile ? target : target.resolve(Recipe.name(prefix, files.size()) + ".yaml");
      byte[] text = MazeFile.write(maze).getBytes(StandardCharsets.UTF_8);
      if (Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), text)) {
        throw new InputException(
            file.toString(), "a different file is there already; nothing was written");
      }
      files.put(file, text);
    }
    for (Map.Entry<Path, byte[]> file : files.entrySet()) {
      Files.createDirectories(file.getKey().toAbsolutePath().getParent());
      Files.write(file.getKey(), file.getValue());
    }
    return List.copyOf(files.keySet());
  }
}
