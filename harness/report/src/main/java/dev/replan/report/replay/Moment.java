package dev.replan.report.replay;

import dev.replan.worlds.episode.Event;
import java.util.List;

/**
 * An event, with only what it changed. The first one changes every value that is not zero.
 *
 * @param changes to what is true
 * @param mistaken the agent's beliefs that have become wrong, or are wrong in a new way
 * @param learnt its wrong beliefs that it has put right
 */
record Moment(Event event, List<Change> changes, List<Change> mistaken, List<Change> learnt) {
  /** A new value of one of the {@link Signals}. */
  record Change(int signal, int value) {}
}
