package dev.replan.worlds.episode;

import java.util.List;

/**
 * What came into an episode from outside, from which a replay gets the same episode.
 *
 * @param calls every answer and price of a repeatable agent's thinking, where those are not
 *     repeatable
 * @param decisions all that an agent did, where the agent itself is not repeatable
 */
public record Recording(List<RecordedCall> calls, List<Decision> decisions) {
  public static final Recording NONE = new Recording(List.of(), List.of());

  /**
   * An action that the agent started, or something that it told the replay.
   *
   * @param actions indices of the task's actions
   */
  public record Decision(double time, Event.Kind kind, String text, List<Integer> actions) {}
}
