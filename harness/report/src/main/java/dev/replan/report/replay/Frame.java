package dev.replan.report.replay;

import dev.replan.worlds.episode.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event, with only what it changed.
 *
 * @param text the event's own words: a reason, a rule, an answer or a goal
 * @param line the event as a line of the log
 * @param actions the names of the action or of the plan's steps
 * @param picture the world's grid, if it differs from the one before
 */
record Frame(
    double time,
    Event.Kind kind,
    String text,
    String line,
    List<String> actions,
    List<Change> changes,
    @Nullable List<String> picture) {

  /** A fact's new value. The fact is given by its position in the task. */
  record Change(int fact, int value) {}
}
