package dev.replan.planning.agent;

import static dev.replan.planning.htn.Htn.compound;
import static dev.replan.planning.htn.Htn.method;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.htn.Htn;

/** A domain with a lock that no estimate can see into, so its search is as long as a test wants. */
final class Riddle {
  final TaskBuilder domain = Task.domain("riddle");
  final IntFact left = domain.counter("left", 0, 999);
  final IntFact right = domain.counter("right", 0, 999);
  final BoolFact open = domain.bool("open");
  final BoolFact swept = domain.bool("swept");
  final BoolFact danger = domain.bool("danger");
  final ActionBuilder sweep = domain.action("sweep").causes(swept.set(true));
  final ActionBuilder dive = domain.action("dive").causes(danger.set(false));
  final Goal unlock = Goal.of("unlock", open.isTrue()).priority(2);
  final Goal tidy = Goal.of("tidy", swept.isTrue()).repeating();
  final Goal survive = Goal.of("survive", danger.isFalse()).priority(9);
  final Task task;

  /** The lock opens with both dials at {@code turns}, so never if that is negative. */
  Riddle(int turns) {
    domain.action("turn left").causes(left.add(1));
    domain.action("turn right").causes(right.add(1));
    domain.action("pull").requires(aligned(turns)).causes(open.set(true));
    task = domain.build();
  }

  Condition aligned(int turns) {
    return Condition.named(
        "aligned", s -> s.get(left) == turns && s.get(right) == turns, left, right);
  }

  Htn network() {
    return Htn.of(
        task,
        compound(
            "live",
            method("survive").when(danger.isTrue()).then(dive),
            method("unlock").when(open.isFalse()).achieve(open.isTrue()),
            method("tidy").then(sweep)));
  }

  BrainBuilder<Puppet> brain(boolean htn) {
    BrainBuilder<Puppet> brain = Puppet.brain(task);
    return htn ? brain.htn(network()) : brain.goal(survive).goal(unlock).goal(tidy);
  }

  static Budget evaluations(long count) {
    return Budget.unlimited().withEvaluations(count);
  }
}
