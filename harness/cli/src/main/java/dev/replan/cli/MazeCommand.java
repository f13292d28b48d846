package dev.replan.cli;

import picocli.CommandLine.Command;

/** Groups the commands on maps. */
@Command(
    name = "maze",
    description = "Make, draw and export maps.",
    footer = "  replan maze show maps/figure-1.yaml",
    subcommands = {
      MazeGenerateCommand.class,
      MazeShowCommand.class,
      MazePddlCommand.class,
    })
final class MazeCommand {}
