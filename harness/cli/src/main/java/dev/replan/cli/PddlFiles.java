package dev.replan.cli;

import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of every command that works on one PDDL task. */
final class PddlFiles {
  private static final int DEFAULT_SECONDS = 30;

  @Parameters(index = "0", paramLabel = "DOMAIN", description = "The PDDL domain.")
  Path domain;

  @Parameters(index = "1", paramLabel = "PROBLEM", description = "The PDDL problem.")
  Path problem;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      converter = Converters.ToDuration.class,
      description =
          "Give up after this long, reading included (default: " + DEFAULT_SECONDS + "s).")
  Duration timeLimit = Duration.ofSeconds(DEFAULT_SECONDS);
}
