package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Signature;
import java.util.List;
import java.util.Set;

/**
 * What can change a state besides the agent. Grounding neither fixes nor prunes any of it.
 *
 * @param volatiles the predicates whose atoms the world may make true or false
 * @param keptToReach those of them of which the world only changes atoms that could be true anyway
 * @param events the names of the actions that only the world performs
 */
public record Dynamics(List<Signature> volatiles, Set<Signature> keptToReach, Set<String> events) {
  public static final Dynamics NONE = new Dynamics(List.of(), Set.of(), Set.of());
}
