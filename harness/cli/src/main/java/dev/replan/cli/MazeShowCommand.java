package dev.replan.cli;

import dev.replan.config.FilePatterns;
import dev.replan.config.OwnFile;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.lab.catalog.Plugins;
import dev.replan.lab.experiment.Preflight;
import dev.replan.maze.MazeFile;
import dev.replan.maze.MazeRules;
import dev.replan.maze.MazeSvg;
import dev.replan.maze.MazeText;
import dev.replan.maze.MazeWorld;
import dev.replan.maze.layout.Maze;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Draws a map. */
@Command(
    name = "show",
    description = "Draw a map as text or SVG.",
    footer = "  replan maze show maps/figure-1.yaml --svg figure-1.svg")
final class MazeShowCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(paramLabel = "MAP", description = "A map file.")
  private Path file;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      arity = "0..1",
      fallbackValue = "-",
      description = "Draw SVG instead of text, into FILE or to standard output.")
  private @Nullable Path svg;

  @Override
  public Integer call() throws IOException {
    Maze maze = MazeFile.read(file);
    if (svg == null || svg.toString().equals("-")) {
      command.commandLine().getOut().print(svg == null ? MazeText.draw(maze) : MazeSvg.draw(maze));
    } else {
      OwnFile.write(new OwnFile(svg, MazeSvg.draw(maze), "<!-- %s -->"));
    }
    MazeWorld world = new MazeWorld(FilePatterns.stem(file), maze, MazeRules.DEFAULT);
    Preflight.warning(world, PlannerCatalog.load(Plugins.builtIn()).get("goap"))
        .ifPresent(warning -> command.commandLine().getErr().println("warning: " + warning));
    return ExitCode.DONE;
  }
}
