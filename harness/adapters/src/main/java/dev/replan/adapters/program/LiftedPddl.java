package dev.replan.adapters.program;

import dev.replan.adapters.protocol.TaskText;
import dev.replan.config.Names;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.read.Restatement;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Fact;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A task as the user's own domain, with a problem that starts from any state. */
final class LiftedPddl implements Statement {
  private final Task task;
  private final TaskText text;
  private final Restatement files;
  private final Dialect dialect;
  private final String domain;
  private final List<String> statics;
  private final Set<String> derived;

  LiftedPddl(Task task, Restatement files, Dialect dialect) {
    this.task = task;
    this.text = new TaskText(task);
    this.files = files;
    this.dialect = dialect;
    // The domain may also have actions that only the world takes.
    this.domain =
        files.domainWith(
            task.actions().stream()
                .map(action -> PlanStep.of(action.name()).action())
                .collect(Collectors.toSet()));
    this.statics = files.initWithout(text.variables());
    this.derived =
        text.facts().stream()
            .filter(LiftedPddl::isDerived)
            .map(text::name)
            .collect(Collectors.toSet());
  }

  @Override
  public GroundPddl.Texts from(State start) {
    List<String> init = new ArrayList<>(text.atoms(start));
    init.removeIf(derived::contains);
    init.addAll(statics);
    return new GroundPddl.Texts(domain, files.problemWith(init, text.goal(start)));
  }

  @Override
  public Plan plan(List<PlanStep> steps, State start) {
    List<Action> plan = new ArrayList<>();
    State state = start;
    for (PlanStep step : dialect.respells() ? dialect.restoreNames(steps, from(start)) : steps) {
      Action action = find(step, state, plan.size() + 1);
      plan.add(action);
      state = action.isApplicable(state) ? task.apply(action, state) : state;
    }
    return new Plan(plan);
  }

  /** A ground action's name ends in its {@code :vars}, which a plan leaves out. */
  private Action find(PlanStep step, State state, int number) {
    String opening = step.toString().replace(')', ' ');
    return text.action(step.toString())
        .or(
            () ->
                task.actions().stream()
                    .filter(each -> text.name(each).startsWith(opening) && each.isApplicable(state))
                    .findFirst())
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "step %d, %s, is no action that can be taken"
                        .formatted(number, Names.quote("" + step))));
  }

  private static boolean isDerived(Fact fact) {
    return fact instanceof BoolFact flag && flag.isDerived();
  }
}
