package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.util.function.Function;

/** Decides, for one agent, which course its executor follows. */
interface Policy {
  String GAVE_UP = "the search gave up at a limit";

  /** Checks the running course and plans, within one tick's budget. */
  void decide();

  /** Keeps an action out of later plans, or lets it in again. */
  void avoid(Action action, boolean avoided);

  void planWith(Function<Task, Solver> solvers);

  /** Makes the next decision search again wherever the last search found nothing. */
  void wake();

  /** Drops any search under way, and whatever resources searches hold. */
  void stop();

  boolean isThinking();
}
