package dev.replan.worlds;

import dev.replan.planning.Action;
import dev.replan.planning.Task;
import dev.replan.worlds.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One map or problem. It is immutable and shared between threads. */
public interface World {
  /** Returns the name in the {@code map} column. */
  String name();

  /** Returns the {@link WorldKind#name()} of the kind that made this world. */
  String kind();

  /**
   * Returns text from which {@link WorldKind#restore} makes this world again with no other file.
   * Worlds that behave alike should give the same text, however their files were written.
   */
  String definition();

  /** Returns the text that an episode's seed is derived from. */
  default String identity() {
    return definition();
  }

  /** Returns the facts and actions as agents know them. Its start is what they observe at first. */
  Task task();

  /**
   * Lists the actions that an agent can choose between, under the domain's own names. The task has
   * more if it shows planners one action for each outcome.
   */
  default List<Action> choices() {
    return task().actions();
  }

  /** Returns the one of the {@link #choices()} that performing an action of the task amounts to. */
  default Action choiceOf(Action action) {
    return action;
  }

  /** Returns the odds, if the world declares them. It is then won exactly where its goal holds. */
  default Optional<Odds> odds() {
    return Optional.empty();
  }

  /** Returns this world with every action working as the task says, to time a plan in. */
  default World asPlanned() {
    return this;
  }

  /** Returns the text of the files that the user wrote, by their role, such as {@code domain}. */
  default Map<String, String> sources() {
    return Map.of();
  }

  /**
   * Returns whether the task says what actions need and do. If not, it only names the facts and
   * moves of a game, and only agents that are written for that game can play it.
   */
  default boolean taskIsFaithful() {
    return true;
  }

  /** Says what the characters of {@link Simulation#picture()} other than {@code # . @} mean. */
  default Map<Character, String> legend() {
    return Map.of();
  }

  /** Returns what a replay draws. Without a scene it shows the facts, and the picture if any. */
  default Scene scene() {
    return Scene.NONE;
  }

  /** Lists what an experiment may vary here. Their levels come to {@link #start}. */
  default List<Factor> factors() {
    return Factor.USUAL;
  }

  /** Lists what {@link Simulation#measure} gives at the end of an episode. */
  default List<Measure> measures() {
    return List.of();
  }

  /**
   * Lists those of its kind's reflexes that {@link Simulation#reflex} knows, the strongest first.
   */
  default List<Reflex> reflexes() {
    return List.of();
  }

  /** Names the reactive agent that planning is measured against here, if there is one. */
  default Optional<String> baseline() {
    return taskIsFaithful() ? Optional.of("greedy-action") : Optional.empty();
  }

  /**
   * Returns a reactive rule for a planning agent to act on while it has no plan. It is asked now
   * and then, not before every action. Without one, the agent takes any step that meets more of the
   * goal.
   */
  default Optional<Policy> reactiveRule(Episode episode) {
    return Optional.empty();
  }

  /** Returns a model of how this world changes, for {@code hybrid} to use in place of its own. */
  default Optional<Outlook> outlook(Episode episode) {
    return Optional.empty();
  }

  /** Starts a simulation. The same arguments must give the same changes, whoever acts in it. */
  Simulation start(Interference interference, long seed);

  /** Returns how many states a planner call may evaluate here, unless the agent sets a limit. */
  default long evaluationLimit() {
    return 100_000;
  }

  /** Returns whether the user should be warned if the task has no plan from its start. */
  default boolean expectsPlan() {
    return false;
  }

  /** Returns what the user should be told about this world before an experiment starts. */
  default List<String> warnings() {
    return List.of();
  }

  /** Returns the {@link #warnings()}, and any that follow from the experiment's conditions. */
  default List<String> warnings(List<Interference> conditions) {
    return warnings();
  }
}
