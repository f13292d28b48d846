package dev.replan.pddlworlds;

import dev.replan.config.Names;
import dev.replan.pddl.ground.Grounding;
import java.util.ArrayList;
import java.util.List;

/** Finds settings of a PDDL world that have no effect, and so are probably mistakes. */
final class Doubts {
  private Doubts() {}

  static List<String> about(String name, GroundProblem problem) {
    Physics physics = problem.physics();
    Grounding grounding = problem.grounding();
    String place = "problem " + Names.quote(name) + ": ";
    List<String> warnings = new ArrayList<>(problem.oddities());
    grounding
        .volatiles()
        .forEach(
            (predicate, facts) -> {
              if (facts.isEmpty() && physics.volatiles().containsKey(predicate.name())) {
                warnings.add(
                    place
                        + "nothing uses an atom of the volatile "
                        + Names.quote(predicate.name()));
              }
            });
    for (String event : physics.events().keySet()) {
      if (grounding.events().stream().map(DomainNames::schemaOf).noneMatch(event::equals)) {
        warnings.add(place + "the event " + Names.quote(event) + " can never happen");
      }
    }
    if (physics.hasOnlyPicks() && !physics.needsInterference() && !problem.lifted().hasChance()) {
      warnings.add(
          "a PDDL world without 'meddler', 'volatile' or 'events' never changes on its own");
    }
    return warnings;
  }
}
