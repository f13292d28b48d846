package dev.replan.worlds.kit;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.agent.Agent;
import dev.replan.planning.agent.Behaviour;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.BrainBuilder;
import dev.replan.planning.agent.Status;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Thought;
import java.util.Optional;

/** Puts a brain of the embeddable library in charge of an episode. */
public final class Pilot {
  /** The planner that game agents use unless told otherwise: the search that a game would ship. */
  public static final Optional<String> EMBEDDED = Optional.of("goap-embedded");

  private Pilot() {}

  /** Spawns an agent whose decisions show in the replay. */
  public static <B> Agent<B> spawn(Brain<B> brain, B body, Episode episode) {
    return brain.spawn(body).listen(new Narrator(episode));
  }

  /**
   * Spawns an agent that plans for its goals with the episode's planner, at that planner's price.
   */
  public static <B> Agent<B> spawnPaying(Brain<B> brain, B body, Episode episode) {
    return spawn(brain, body, episode).planWith(task -> (from, budget) -> ask(episode, task, from));
  }

  /**
   * Plays a world that has no frames to keep: a tick takes a whole action, or finds none to take.
   */
  public static void playInTurns(Brain<Episode> brain, Episode episode) {
    Agent<Episode> agent = spawnPaying(brain, episode, episode);
    while (!episode.isOver()) {
      long changes = episode.changes();
      agent.tick();
      if (agent.goal().isEmpty() && episode.changes() == changes) {
        episode.awaitChange();
      }
    }
  }

  /**
   * Starts a brain that sees every fact of a world's task, and whose actions the world performs.
   */
  public static BrainBuilder<Episode> brainFor(Task task) {
    BrainBuilder<Episode> brain =
        Brain.<Episode>builder(task).sense((episode, memory) -> memory.setAll(episode.state()));
    task.actions().forEach(action -> brain.perform(action, perform(action)));
    return brain;
  }

  /** Returns the behaviour for an action that the world carries out itself. */
  public static Behaviour<Episode> perform(Action action) {
    return (episode, memory) -> carryOut(action, episode);
  }

  /** An action that the episode's end cuts short has not failed, so it drops no plan. */
  static Status carryOut(Action action, Episode episode) {
    if (episode.perform(action)) {
      return Status.SUCCESS;
    }
    return episode.isOver() ? Status.RUNNING : Status.FAILURE;
  }

  private static Answer ask(Episode episode, Task task, State from) {
    Thought thought = episode.think(task, from, false);
    episode.await(thought, false);
    return thought.answer();
  }
}
