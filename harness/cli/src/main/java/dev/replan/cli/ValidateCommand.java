package dev.replan.cli;

import dev.replan.config.Quantities;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.read.PddlReader;
import dev.replan.pddl.validate.Validator;
import dev.replan.pddl.validate.Validity;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "validate",
    description = {
      "Check a plan against a PDDL task.",
      "Exits with 0 if it is valid, and with 3 after naming the first step and condition that fail."
    },
    footer = "  replan validate domains/maze/domain.pddl domains/maze/figure-1.pddl my.plan")
final class ValidateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private PddlFiles files;

  @Parameters(index = "2", paramLabel = "PLAN", description = "The plan, one step a line.")
  private Path planFile;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    Deadline deadline = Deadline.afterNanos(files.timeLimit.toNanos());
    try {
      LiftedTask task = PddlReader.read(files.domain, files.problem, deadline);
      task.warnings().forEach(warning -> err.println("warning: " + warning));
      task.assumptions().forEach(assumption -> err.println("warning: " + assumption));
      List<List<PlanStep>> plan = PlanFile.read(planFile);
      Validity validity = Validator.validateParallel(task, plan, deadline);
      if (validity instanceof Validity.Valid valid) {
        int length = plan.stream().mapToInt(List::size).sum();
        out.println("valid: length " + length + ", cost = " + Quantities.plain(valid.cost()));
        return ExitCode.DONE;
      }
      out.println("invalid: " + ((Validity.Invalid) validity).reason());
      return ExitCode.NO;
    } catch (LimitException e) {
      err.println("replan: gave up: " + e.getMessage() + "; allow more with --time-limit");
      return ExitCode.LIMIT;
    }
  }
}
