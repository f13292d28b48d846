package dev.replan.planning.agent;

import dev.replan.planning.Action;

/** Decides, for one agent, which course its executor follows. */
interface Policy {
  String GAVE_UP = "the search gave up at a limit";

  /** Checks the running course and plans, within one tick's budget. */
  void decide();

  /** Keeps an action out of later plans, or lets it in again. */
  void avoid(Action action, boolean avoided);

  /** Makes the next decision search again wherever the last search found nothing. */
  void wake();

  /** Drops any search under way, and whatever resources searches hold. */
  void stop();

  boolean isThinking();
}
