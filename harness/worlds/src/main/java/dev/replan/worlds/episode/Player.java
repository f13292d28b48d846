package dev.replan.worlds.episode;

import dev.replan.worlds.Agent;
import dev.replan.worlds.Reflex;
import dev.replan.worlds.World;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An agent with everything that its definition sets.
 *
 * @param reflexes whether each is on, by name; the agent's own choice holds for any other
 * @param reflexEvery reflexes are checked before every this many actions, and after any wait
 * @param planner absent for an agent that calls none
 */
public record Player(
    Agent agent,
    Map<String, Boolean> reflexes,
    int reflexEvery,
    Deliberation deliberation,
    @Nullable BoundedPlanner planner) {
  public static Player of(Agent agent) {
    return new Player(
        agent, Map.of(), 1, Deliberation.usual(agent.thinks(), agent.isRepeatable()), null);
  }

  public Player with(BoundedPlanner other) {
    return new Player(agent, reflexes, reflexEvery, deliberation, other);
  }

  public Player with(Deliberation other) {
    return new Player(agent, reflexes, reflexEvery, other, planner);
  }

  public Player withReflexes(Map<String, Boolean> others) {
    return new Player(agent, others, reflexEvery, deliberation, planner);
  }

  /** Returns whether the agent thinks, and waits for as long as that is charged. */
  public boolean paysToThink() {
    return agent.thinks() && !(agent instanceof Oracle);
  }

  /** Returns whether an episode comes out the same every time, with no {@link Recording}. */
  public boolean isRepeatable() {
    return agent.isRepeatable() && !isTimed() && (planner == null || planner.isRepeatable());
  }

  /** Returns whether thinking is charged by the wall clock. */
  public boolean isTimed() {
    return deliberation instanceof Deliberation.Measured;
  }

  List<Reflex> reflexesIn(World world) {
    return world.reflexes().stream()
        .filter(reflex -> reflexes.getOrDefault(reflex.name(), agent.reflexes().includes(reflex)))
        .toList();
  }
}
