package dev.replan.worlds.episode;

import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/** The source of an episode's answers and thinking times: a planner, or the record of one. */
interface Thinker {
  /**
   * Asks the agent's planner.
   *
   * @param horizon given a number of simulated seconds, says for how many of them an answer can
   *     still matter
   */
  Charged plan(Task task, State from, DoubleUnaryOperator horizon);

  /** Runs a search of the agent's own. */
  Charged search(Supplier<Answer> search);

  /** Returns the simulated seconds for thinking that the agent has done on its own. */
  double price(long calls, Effort effort, long wallNanos);

  /** An answer with its price in simulated seconds. */
  record Charged(Answer answer, double seconds) {}
}
