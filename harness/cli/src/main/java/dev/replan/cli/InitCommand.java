package dev.replan.cli;

import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.Starter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints an experiment file. */
@Command(
    name = "init",
    description = "Print a commented experiment file to start from.",
    footer = "  replan init > my-study.yaml")
final class InitCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      arity = "0..1",
      paramLabel = "PRESET",
      description = "A preset to print, such as paper. Default: a small study.")
  private @Nullable String preset;

  @Mixin private PlannerOptions planners;

  @Override
  public Integer call() {
    Catalog catalog = Catalog.load(planners.plugins(), planners.catalog());
    command.commandLine().getOut().print(preset == null ? Starter.text() : catalog.preset(preset));
    return ExitCode.DONE;
  }
}
