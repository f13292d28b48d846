package dev.replan.pddl.validate;

import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.validate.Stepper.Edits;
import dev.replan.pddl.validate.Stepper.Flaw;
import java.util.ArrayList;
import java.util.List;

/** Follows a plan through the lifted domain. No event happens, and chance is on the plan's side. */
public final class Validator {

  private final Situation situation;
  private final Stepper stepper;

  private Validator(LiftedTask task, Deadline deadline) {

    this.situation = new Situation(task, deadline);
    this.stepper = new Stepper(task, situation, deadline);
  }

  /**
   * Checks a plan.
   *
   * @throws LimitException at the deadline
   */
  public static Validity validate(LiftedTask task, List<PlanStep> plan, Deadline deadline) {
    return validateParallel(task, plan.stream().map(List::of).toList(), deadline);
  }

  /**
   * Checks a plan of happenings, each of which holds the steps that share a time stamp. These must
   * all apply before any of them is taken, and none may get in another's way.
   *
   * @throws LimitException at the deadline
   */
  public static Validity validateParallel(
      LiftedTask task, List<List<PlanStep>> happenings, Deadline deadline) {
    try {
      return task.hasChance()
          ? new LuckyRun(task, happenings.stream().flatMap(List::stream).toList(), deadline).find()
          : new Validator(task, deadline).follow(happenings);
    } catch (Flaw flaw) {
      return new Validity.Invalid(String.valueOf(flaw.getMessage()));
    }
  }

  private Validity follow(List<List<PlanStep>> happenings) {
    int taken = 0;
    for (List<PlanStep> steps : happenings) {
      if (steps.size() > 1) {
        checkIndependent(steps, taken + 1);
      }
      for (PlanStep step : steps) {
        situation.change(stepper.edits(step, ++taken, new Luck(), ""));
      }
    }
    stepper.requireGoal(taken);
    return new Validity.Valid(situation.values().metric(taken));
  }

  private void checkIndependent(List<PlanStep> steps, int firstNumber) {
    List<Edits> alone = new ArrayList<>();
    for (PlanStep step : steps) {
      String remark = alone.isEmpty() ? "" : " before the steps that share its time stamp";
      alone.add(stepper.edits(step, firstNumber + alone.size(), new Luck(), remark));
    }
    for (int i = 0; i < steps.size(); i++) {
      int first = i;
      Edits done = alone.get(first);
      String rival = steps.get(first) + ", which has the same time stamp";
      situation.supposing(
          done,
          () -> {
            for (int other = 0; other < steps.size(); other++) {
              if (other != first) {
                Edits then =
                    stepper.edits(
                        steps.get(other), firstNumber + other, new Luck(), " after " + rival);
                if (!then.equals(alone.get(other)) || undoes(then, done)) {
                  String place = Stepper.place(steps.get(other), firstNumber + other);
                  throw new Flaw(place + "its effects clash with those of " + rival);
                }
              }
            }
          });
    }
  }

  private static boolean undoes(Edits later, Edits earlier) {
    return later.deletes().stream()
            .anyMatch(atom -> earlier.adds().contains(atom) && !later.adds().contains(atom))
        || later.numbers().stream()
            .anyMatch(edit -> earlier.numbers().stream().anyMatch(edit::clashesWith));
  }
}
