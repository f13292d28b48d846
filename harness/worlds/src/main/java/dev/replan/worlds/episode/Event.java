package dev.replan.worlds.episode;

import dev.replan.planning.Action;
import dev.replan.planning.State;
import java.util.List;

/**
 * One moment of an episode, for a replay.
 *
 * @param actions the action or the plan that the event is about
 * @param state what is true just after the event
 * @param observed what the agent then takes to be true
 * @param picture the world's grid just after the event, if it draws one
 * @param busyUntil once an action has taken effect or failed, when the agent can act again
 */
public record Event(
    double time,
    Kind kind,
    String text,
    List<Action> actions,
    State state,
    State observed,
    List<String> picture,
    double busyUntil) {

  /** What happened. */
  public enum Kind {
    START,
    WORLD_CHANGED,
    /** The text names the reflex, if one called for the action. */
    ACTION_STARTED,
    ACTION_DONE,
    ACTION_FAILED,
    THINKING_STARTED,
    /** The text says what the answer was, or what cut the thinking short. */
    THINKING_ENDED,
    /**
     * A recorded plan of the agent's own task has no actions, but a step on each line of the text.
     */
    PLAN_ADOPTED,
    /** The text says why. */
    PLAN_DROPPED,
    GOAL_CHOSEN,
    NOTE,
    /** The text is the outcome. */
    END,
    GOAL_REACHED,
    /** The agent works on a step of a plan of its own task. The text says what it does. */
    STEP_STARTED,
    STEP_DONE,
    /** The text is the world's own reason. This comes just before the end. */
    LOSS_EXPLAINED
  }
}
