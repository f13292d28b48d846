package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Signature;
import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A ground task. Its facts and actions have names such as {@code move a1 b1}. The three tasks share
 * their facts, and are one object where they do not differ.
 *
 * @param task the agent's actions, under the {@link Determinisation} that was asked for
 * @param allOutcomes the agent's actions, with one for each outcome
 * @param anything those, and an action for all that the world could do; if the goal is out of reach
 *     here even when nothing is deleted, then it is so for good
 * @param events the world's actions, which work on the task's states but are not among its actions
 * @param consequences by name, those of the events and of each action with chance or a reward
 * @param volatiles for each volatile predicate, the facts that something in the task mentions
 * @param obstacle why the goal is out of reach, if grounding alone shows that it is
 */
public record Grounding(
    Task task,
    Task allOutcomes,
    Task anything,
    List<Action> events,
    Map<String, Consequence> consequences,
    Map<Signature, List<BoolFact>> volatiles,
    Optional<String> obstacle) {}
