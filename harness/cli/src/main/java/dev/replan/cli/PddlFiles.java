package dev.replan.cli;

import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of every command that works on one PDDL task. */
final class PddlFiles {
  @Parameters(index = "0", paramLabel = "DOMAIN", description = "The PDDL domain.")
  Path domain;

  @Parameters(index = "1", paramLabel = "PROBLEM", description = "The PDDL problem.")
  Path problem;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      defaultValue = "30s",
      converter = Converters.ToDuration.class,
      description = "Give up after this long, reading included (default: ${DEFAULT-VALUE}).")
  Duration timeLimit;
}
