package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Signature;
import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A ground task. Its facts and actions have names such as {@code move a1 b1}.
 *
 * @param events the world's actions, which work on the task's states but are not among its actions
 * @param volatiles for each volatile predicate, the facts that something in the task mentions
 * @param obstacle why the goal is out of reach, if grounding alone shows that it is
 */
public record Grounding(
    Task task,
    List<Action> events,
    Map<Signature, List<BoolFact>> volatiles,
    Optional<String> obstacle) {}
