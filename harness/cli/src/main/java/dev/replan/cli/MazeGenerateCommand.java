package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.config.Setting;
import dev.replan.maze.MazeFile;
import dev.replan.maze.MazeFolder;
import dev.replan.maze.Recipe;
import dev.replan.maze.layout.Maze;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * Generates maps. Its options are the keys of {@code generate:}, and go through the same reader.
 */
@Command(
    name = "generate",
    description = "Generate maps that have a solution.",
    modelTransformer = MazeGenerateCommand.RecipeOptions.class,
    footer = {
      "  replan maze generate --size 12x6 --seed 7 > wide.yaml",
      "  replan maze generate --size 5x5 --count 9 --buttons 10-80 --out small"
    })
final class MazeGenerateCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Option(
      names = "--out",
      paramLabel = "PATH",
      order = 100,
      description = "A folder for the maps, or a .yaml file for one. Default: standard output.")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    Map<String, String> given = new LinkedHashMap<>();
    for (Recipe.Key key : Recipe.KEYS) {
      String value = command.findOption("--" + key.name()).getValue();
      if (value != null) {
        given.put(key.name(), value);
      }
    }
    Recipe recipe = Recipe.read(Setting.of(given), 1);
    if (out == null && recipe.count() > 1) {
      throw new InputException("several maps need a folder: add --out DIR");
    }
    List<Maze> mazes = recipe.generate();
    if (out == null) {
      command.commandLine().getOut().print(MazeFile.write(mazes.get(0)));
    } else {
      MazeFolder.save(mazes, out).forEach(command.commandLine().getOut()::println);
    }
    return ExitCode.DONE;
  }

  static final class RecipeOptions implements picocli.CommandLine.IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec spec) {
      for (Recipe.Key key : Recipe.KEYS) {
        spec.addOption(
            OptionSpec.builder("--" + key.name())
                .type(String.class)
                .paramLabel(key.label())
                .description(key.help())
                .required(key.name().equals("size"))
                .order(Recipe.KEYS.indexOf(key))
                .build());
      }
      return spec;
    }
  }
}
