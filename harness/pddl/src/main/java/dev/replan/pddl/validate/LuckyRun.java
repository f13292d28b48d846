package dev.replan.pddl.validate;

import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.validate.Stepper.Edits;
import dev.replan.pddl.validate.Stepper.Flaw;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Searches, depth first, for outcomes under which a plan reaches the goal. */
final class LuckyRun {
  private record Taken(Luck luck, Runnable undo) {}

  private record Juncture(int steps, Set<GroundAtom> atoms, Map<GroundAtom, BigDecimal> values) {}

  private final List<PlanStep> plan;
  private final Situation situation;
  private final Stepper stepper;
  private final Deque<Taken> taken = new ArrayDeque<>();
  private final Set<Juncture> hopeless = new HashSet<>();

  private int furthest = -1;
  private String furthestFlaw = "";

  LuckyRun(LiftedTask task, List<PlanStep> plan, Deadline deadline) {

    this.plan = plan;
    this.situation = new Situation(task, deadline);
    this.stepper = new Stepper(task, situation, deadline);
  }

  Validity find() {
    Luck luck = new Luck();
    while (true) {
      if (taken.size() == plan.size() && passes(() -> stepper.requireGoal(plan.size()))) {
        return new Validity.Valid(situation.values().metric(plan.size()));
      }
      luck = taken.size() < plan.size() && take(luck) ? new Luck() : backUp();
      if (luck == null) {
        return new Validity.Invalid(
            furthestFlaw + (furthest == 0 ? "" : ", and no other outcomes take the plan further"));
      }
    }
  }

  private boolean take(Luck luck) {
    int done = taken.size();
    return (hopeless.isEmpty() || !hopeless.contains(here()))
        && passes(
            () -> {
              Edits edits = stepper.edits(plan.get(done), done + 1, luck, "");
              Runnable undo = situation.changeForNow(edits);
              taken.push(new Taken(luck, undo));
            });
  }

  /** Undoes steps up to the last one that has another outcome, and returns that. */
  private @Nullable Luck backUp() {
    while (!taken.isEmpty()) {
      hopeless.add(here());
      Taken last = taken.pop();
      last.undo.run();
      if (last.luck.advance()) {
        return last.luck;
      }
    }
    return null;
  }

  private Juncture here() {
    return new Juncture(taken.size(), situation.trueAtoms(), situation.values().withoutTallies());
  }

  private boolean passes(Runnable check) {
    try {
      check.run();
      return true;
    } catch (Flaw flaw) {
      if (taken.size() > furthest) {
        furthest = taken.size();
        furthestFlaw = String.valueOf(flaw.getMessage());
      }
      return false;
    }
  }
}
