package dev.replan.cli;

import dev.replan.lab.catalog.Version;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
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
    footer = "  replan reproduce --quick")
final class ReplanCommand {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ReproduceCommand.class,
          RunCommand.class,
          InitCommand.class,
          StatusCommand.class,
          MergeCommand.class,
          SubmitCommand.class,
          ReportCommand.class,
          ReplayCommand.class,
          CompareCommand.class,
          BreakEvenCommand.class,
          StudyCommand.class,
          SolveCommand.class,
          ValidateCommand.class,
          MazeCommand.class,
          BenchCommand.class,
          PlannersCommand.class,
          ServeCommand.class);
  private static final Set<String> ROOT_OPTIONS = Set.of("--help", "-h", "--version", "-V");

  private ReplanCommand() {}

  /**
   * Builds as much of the tree as the arguments need, since reading every command's options would
   * double the time to start. With no arguments it builds all of it.
   */
  static CommandLine tree(String... args) {
    CommandLine root = new CommandLine(new ReplanCommand());
    String first = args.length == 0 ? "" : args[0];
    List<Class<?>> named = COMMANDS.stream().filter(c -> about(c).name().equals(first)).toList();
    for (Class<?> command : named.isEmpty() ? COMMANDS : named) {
      boolean listedOnly = args.length == 1 && ROOT_OPTIONS.contains(first);
      // Picocli applies a command's model transformer only in this constructor.
      root.addSubcommand(
          about(command).name(), new CommandLine(listedOnly ? summary(command) : command));
    }
    return root;
  }

  private static CommandSpec summary(Class<?> command) {
    CommandSpec summary = CommandSpec.create();
    summary.usageMessage().description(about(command).description());
    return summary;
  }

  private static Command about(Class<?> command) {
    return Objects.requireNonNull(command.getAnnotation(Command.class));
  }

  static final class VersionLine implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"replan " + Version.current()};
    }
  }
}
