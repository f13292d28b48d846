package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallFolder;
import dev.replan.config.InputException;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.solve.Referee;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Effort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Reads the plans that a program left, as the key {@code plan} describes them.
 *
 * @param skip text within a plan that is no step
 * @param addedStep the name of a last step that the program may make up
 * @param anytime whether a plan counts however the program ends
 */
record PlanReader(
    PlanSource source, Optional<Pattern> skip, Optional<String> addedStep, boolean anytime) {

  /** Returns the best valid plan, or else the fault of the newest, or nothing without any. */
  Optional<Result> best(CallFolder folder, String stdout, Effort effort, Referee referee) {
    List<Result> results = new ArrayList<>();
    for (Supplier<String> text : source.find(folder, stdout)) {
      try {
        readings(text.get()).forEach(steps -> results.add(referee.judgePlan(steps, effort)));
      } catch (InputException e) {
        String fault = String.valueOf(e.getMessage()).replace(folder.path() + "/", "");
        results.add(new Result.Failed("the plan cannot be read: " + fault, effort));
      }
    }
    return results.stream().min(Comparator.comparingDouble(result -> rank(result, referee)));
  }

  /** The domain may have an action of the added step's name, so both readings are tried. */
  private List<List<PlanStep>> readings(String text) {
    String plain = skip.map(noise -> noise.matcher(text).replaceAll("")).orElse(text);
    List<PlanStep> steps = PlanFile.parse("plan", plain);
    int last = steps.size() - 1;
    return last >= 0 && addedStep.filter(steps.get(last).action()::equalsIgnoreCase).isPresent()
        ? List.of(steps.subList(0, last), steps)
        : List.of(steps);
  }

  private static double rank(Result result, Referee referee) {
    int direction = referee.isMaximised() ? -1 : 1;
    return result instanceof Result.Solved plan
        ? direction * plan.cost()
        : Double.POSITIVE_INFINITY;
  }
}
