package dev.replan.cli;

import dev.replan.config.FilePatterns;
import dev.replan.config.OwnFile;
import dev.replan.maze.LiftedMaze;
import dev.replan.maze.MazeFile;
import dev.replan.maze.layout.Maze;
import dev.replan.maze.layout.MazeTask;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Task;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Exports a map. */
@Command(
    name = "pddl",
    description = "Export a map as PDDL: ground, as the paper gave it to its planners, or lifted.",
    footer = "  replan maze pddl maps/figure-1.yaml --out figure-1")
final class MazePddlCommand implements Callable<Integer> {
  private static final String HEADER = "; Exported by replan maze pddl.\n";

  @Spec private CommandSpec command;

  @Parameters(paramLabel = "MAP", description = "A map file.")
  private Path file;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "A folder for domain.pddl and problem.pddl. Default: both to standard output.")
  private @Nullable Path folder;

  @Option(names = "--lifted", description = "Use one readable domain for every map.")
  private boolean lifted;

  @Override
  public Integer call() throws IOException {
    Maze maze = MazeFile.read(file);
    Task task = new MazeTask(FilePatterns.stem(file), maze).task();
    GroundPddl.Texts texts =
        lifted
            ? LiftedMaze.write(maze)
            : GroundPddl.of(task, GroundPddl.Costs.OMIT).from(task.initial());
    PrintWriter out = command.commandLine().getOut();
    if (folder == null) {
      out.print(texts.domain() + "\n" + texts.problem());
    } else {
      OwnFile domain = export(folder.resolve("domain.pddl"), texts.domain());
      OwnFile problem = export(folder.resolve("problem.pddl"), texts.problem());
      Files.createDirectories(folder);
      OwnFile.write(domain, problem);
      out.println(domain.path());
      out.println(problem.path());
    }
    PrintWriter err = command.commandLine().getErr();
    err.println(task.facts().size() + " atoms, " + task.actions().size() + " ground actions");
    return ExitCode.DONE;
  }

  private static OwnFile export(Path file, String pddl) {
    return new OwnFile(file, HEADER + pddl, "; %s");
  }
}
