package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.report.compare.ComparedRun;
import dev.replan.report.compare.ComparisonText;
import dev.replan.report.compare.Counterparts;
import dev.replan.report.compare.RunComparison;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Says what got better or worse between two runs. */
@Command(
    name = "compare",
    description = "Say what got better or worse between two runs, and which episodes flipped.",
    footer = "  replan compare runs/monday runs/tuesday --fail-if-worse")
final class CompareCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      index = "0",
      paramLabel = "BEFORE",
      description = "A run's folder, or an episodes file.")
  private Path before;

  @Parameters(index = "1", paramLabel = "AFTER", description = "The run or file to judge.")
  private Path after;

  @Option(
      names = "--fail-if-worse",
      description = "Exit with 3 if the second run is worse, and with 2 if that cannot be judged.")
  private boolean guard;

  @Option(
      names = "--pair",
      arity = "2",
      paramLabel = "AGENT AGENT",
      hideParamSyntax = true,
      description =
          "Compare only this agent of BEFORE with that one of AFTER. Repeatable. Default: by name.")
  private List<String> pairs = new ArrayList<>();

  @Option(
      names = "--flips",
      paramLabel = "N",
      description = "List up to N flipped episodes of each kind. Default: 3.")
  private int flips = 3;

  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      description = "A plugin to name in the commands that replay episodes. Repeatable.")
  private List<Path> plugins = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    if (flips < 0) {
      throw new InputException("--flips must be 0 or more, but is " + flips);
    }
    List<Counterparts> agents = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i += 2) {
      agents.add(new Counterparts(pairs.get(i), pairs.get(i + 1)));
    }
    var comparison = new RunComparison(ComparedRun.read(before), ComparedRun.read(after), agents);
    List<String> options = plugins.stream().map(jar -> "--plugin=" + jar.toAbsolutePath()).toList();
    PrintWriter out = command.commandLine().getOut();
    out.print(ComparisonText.of(comparison, flips, options));
    out.flush();

    List<String> gaps = comparison.gaps();
    if (!comparison.hasPairs() || (guard && !comparison.isWorse() && !gaps.isEmpty())) {
      throw new InputException(
          "the runs cannot be compared"
              + (comparison.hasPairs() ? " in full: " : ": ")
              + String.join("; ", gaps));
    }
    gaps.forEach(gap -> command.commandLine().getErr().println("warning: " + gap));
    return guard && comparison.isWorse() ? ExitCode.NO : ExitCode.DONE;
  }
}
