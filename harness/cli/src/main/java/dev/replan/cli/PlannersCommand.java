package dev.replan.cli;

import dev.replan.config.Names;
import dev.replan.config.OutsidePlanner;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.lab.check.Finding;
import dev.replan.lab.check.PlannerCheck;
import dev.replan.planning.Planner;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "planners",
    description = "List the planners, whether each is installed, and their options.",
    footer = {"  replan planners", "  replan planners --config mine.yaml --check mine"})
final class PlannersCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "NAME", description = "Show these in full, with how to get them.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--check",
      paramLabel = "NAME",
      split = ",",
      description = "Try a planner on solvable, solved, unsolvable and endless tasks.")
  private List<String> checked = new ArrayList<>();

  @Mixin private PlannerOptions options;

  @Override
  public Integer call() throws InterruptedException {
    PrintWriter out = spec.commandLine().getOut();
    PlannerCatalog catalog = options.catalog();
    names.forEach(catalog::get);
    checked.forEach(catalog::get);
    if (names.isEmpty() && checked.isEmpty()) {
      list(catalog.all(), out);
    }
    names.forEach(name -> describe(name, catalog.get(name), out));
    boolean sound = true;
    for (String name : checked) {
      sound &= check(name, catalog.get(name), out);
    }
    return sound ? ExitCode.DONE : ExitCode.FAILED;
  }

  private static void list(Map<String, Planner> planners, PrintWriter out) {
    int width = planners.keySet().stream().mapToInt(String::length).max().orElse(1);
    String row = "%-" + width + "s  %-9s  %s";
    planners.forEach(
        (name, planner) -> {
          String status = missing(planner).isPresent() ? "missing" : "ready";
          out.println(row.formatted(name, status, planner.description()).stripTrailing());
          if (!(planner instanceof OutsidePlanner)) {
            planner.options().forEach(option -> out.println(row.formatted("", "", line(option))));
          }
        });
    out.println();
    out.println("Options of every planner that is a program:");
    planners.values().stream()
        .filter(OutsidePlanner.class::isInstance)
        .flatMap(planner -> planner.options().stream())
        .distinct()
        .forEach(option -> out.println("  " + line(option)));
    out.println();
    out.println("scripts/install-planners installs Fast Downward, pyperplan and ENHSP.");
    out.println("'replan planners NAME' shows what a planner runs, or how to get it.");
  }

  private static void describe(String name, Planner planner, PrintWriter out) {
    out.println(name + (planner.description().isEmpty() ? "" : ": " + planner.description()));
    if (planner instanceof OutsidePlanner outside) {
      out.println("  runs     " + outside.command());
    }
    missing(planner).ifPresent(fault -> out.println("  missing  " + fault));
    planner.options().forEach(option -> out.println("  option   " + line(option)));
  }

  private static boolean check(String name, Planner planner, PrintWriter out)
      throws InterruptedException {
    out.println(planner instanceof OutsidePlanner outside ? name + ": " + outside.command() : name);
    boolean sound = new PlannerCheck(planner).run(finding -> out.println(line(finding)));
    out.println(name + (sound ? " works." : " does not work."));
    return sound;
  }

  private static Optional<String> missing(Planner planner) {
    return planner instanceof OutsidePlanner outside ? outside.missing() : Optional.empty();
  }

  private static String line(Planner.Option option) {
    return option.name() + " (default " + option.defaultValue() + "): " + option.help();
  }

  private static String line(Finding finding) {
    return "  %-5s  %-20s  %s"
        .formatted(Names.of(finding.verdict()), finding.testCase(), finding.detail());
  }
}
