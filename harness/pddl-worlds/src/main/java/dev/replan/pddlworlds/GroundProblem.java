package dev.replan.pddlworlds;

import dev.replan.config.InputException;
import dev.replan.config.Setting;
import dev.replan.pddl.ground.Grounder;
import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.read.PddlReader;
import dev.replan.pddl.read.PddlText;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A domain and a problem, read and grounded under an experiment's settings.
 *
 * @param sources the two files as they were given
 * @param files the domain on one line and the problem on the next, as they were grounded
 * @param oddities the reader's warnings
 */
record GroundProblem(
    Map<String, String> sources,
    String files,
    Physics physics,
    LiftedTask lifted,
    Grounding grounding,
    List<String> oddities) {
  private static final Duration TIME_TO_GROUND = Duration.ofMinutes(5);

  /**
   * Grounds one problem.
   *
   * @param sort whether to order the files' lists, which a stored world has as its episodes had
   *     them
   */
  static GroundProblem of(
      PddlText givenDomain, PddlText givenProblem, Setting entry, boolean sort) {
    Deadline deadline = Deadline.afterNanos(TIME_TO_GROUND.toNanos());
    try {
      // Errors and warnings give their lines in the files as they were written.
      LiftedTask written = PddlReader.read(givenDomain, givenProblem, deadline);
      checkGoals(givenDomain, givenProblem, entry, deadline);
      Physics physics = Physics.read(entry, written);
      PddlText domain = sort ? givenDomain.sorted() : givenDomain;
      PddlText problem = sort ? givenProblem.sorted() : givenProblem;
      List<PddlText> goals =
          physics.goals().stream().map(span -> new PddlText("the goal", span.goal())).toList();
      LiftedTask lifted =
          physics.chance().applyTo(PddlReader.read(domain, problem, goals, deadline));
      Grounding grounding =
          Grounder.ground(
              lifted, physics.dynamics(lifted), physics.chance().determinisation(), deadline);
      if (grounding.obstacle().isPresent()) {
        throw new InputException(
            problem.name(),
            "no agent could ever reach the goal, whatever the world did:\n  "
                + grounding.obstacle().get());
      }
      checkRates(physics, grounding, entry);
      return new GroundProblem(
          Map.of("domain", givenDomain.text(), "problem", givenProblem.text()),
          domain.canonical() + "\n" + problem.canonical() + "\n",
          physics,
          lifted,
          grounding,
          written.warnings());
    } catch (LimitException e) {
      throw new InputException(givenProblem.name(), "cannot be grounded: " + e.getMessage());
    }
  }

  /** Reads one goal more each time, so that a fault gets its place in the experiment file. */
  private static void checkGoals(
      PddlText domain, PddlText problem, Setting entry, Deadline deadline) {
    List<PddlText> goals = new ArrayList<>();
    for (Setting item : entry.find("goals").map(Setting::items).orElse(List.of())) {
      if (item.isMapping()) {
        goals.add(GoalSpan.text(item));
        try {
          PddlReader.read(domain, problem, goals, deadline);
        } catch (InputException e) {
          String cause = String.valueOf(e.getMessage()).replaceFirst("^the goal[:\\d]* ", "");
          throw item.get("goal").error(cause + " (for " + problem.name() + ")");
        }
      }
    }
  }

  private static void checkRates(Physics physics, Grounding grounding, Setting entry) {
    double total = grounding.events().stream().mapToDouble(e -> physics.rule(e).rate()).sum();
    if (total > EventRule.MOST_A_SECOND) {
      throw entry
          .get("events")
          .error("the rates of all ground events sum to more than the limit of 1000 a second");
    }
  }
}
