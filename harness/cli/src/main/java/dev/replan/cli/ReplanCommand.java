package dev.replan.cli;

import dev.replan.lab.internal.catalog.Version;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The root of the command tree. */
@Command(
    name = "replan",
    description = "Measures whether planning pays in a world that changes while the agent thinks.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    versionProvider = ReplanCommand.VersionLine.class,
    footerHeading = "%nExample:%n",
    footer = "  replan reproduce --quick",
    subcommands = {
      ReproduceCommand.class,
      RunCommand.class,
      InitCommand.class,
      StatusCommand.class,
      MergeCommand.class,
      SubmitCommand.class,
      ReportCommand.class,
      ReplayCommand.class,
      BreakEvenCommand.class,
      SolveCommand.class,
      ValidateCommand.class,
      MazeCommand.class,
      BenchCommand.class,
      PlannersCommand.class,
    })
final class ReplanCommand {
  static final class VersionLine implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"replan " + Version.current()};
    }
  }
}
