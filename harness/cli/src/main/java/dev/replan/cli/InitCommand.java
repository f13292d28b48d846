package dev.replan.cli;

import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.Starter;
import dev.replan.pddlworlds.PddlStarter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints an experiment file. */
@Command(
    name = "init",
    description = "Print a commented experiment file to start from.",
    footer = {
      "  replan init > my-study.yaml",
      "  replan init domain.pddl p01.pddl p02.pddl > my-study.yaml"
    })
final class InitCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      arity = "0..*",
      paramLabel = "PRESET|PDDL",
      description =
          "A preset to print, such as paper, or your PDDL files or their folder. Default: a small study of the maze.")
  private List<String> sources = List.of();

  @Mixin private PlannerOptions planners;

  @Override
  public Integer call() {
    Catalog catalog = Catalog.load(planners.plugins(), planners.catalog());
    command.commandLine().getOut().print(text(catalog));
    return ExitCode.DONE;
  }

  private String text(Catalog catalog) {
    if (sources.isEmpty()) {
      return Starter.text();
    }
    String first = sources.get(0);
    boolean isPreset =
        catalog.presets().containsKey(first)
            || (!Files.exists(Path.of(first)) && !first.matches(".*[./\\\\].*"));
    return isPreset && sources.size() == 1
        ? catalog.preset(first)
        : PddlStarter.text(sources.stream().map(Path::of).toList());
  }
}
