package dev.replan.planning.agent;

import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.util.List;
import java.util.function.Function;

/**
 * Decides which course one agent's executor follows. What is cheap happens in every tick, and the
 * rest in a {@link Turn}, for which an agent in a crowd may have to wait.
 */
interface Decider {
  String GAVE_UP = "the search gave up at a limit";

  /** The ticks for which an agent waits for a search before it does something less important. */
  int PATIENCE = 30;

  /**
   * How many plans in a row may go stale during their search before an agent stops waiting for the
   * next. It waits after the first, since its own stopgap is the likeliest cause.
   */
  int STALE_PLANS = 3;

  /** Ends a plan that is over, and notices whether there is anything to think about. */
  void observe();

  /** Returns whether a plan is to be checked, or a short search to be made. */
  boolean wantsTurn();

  /** Returns the priority of the work that waits, which is lowest for a mere check. */
  double urgency();

  /** Checks the running course, and searches. */
  void think(Turn turn);

  /** Returns whether a {@linkplain SlicedSearch#isLengthy lengthy} search is under way. */
  boolean hasLengthySearch();

  /** Returns the lowest {@linkplain SlicedSearch#ceiling ceiling} of the lengthy searches. */
  long leastCeiling();

  /** Returns the priority of what the lengthy searches are for. */
  double lengthyUrgency();

  /** Frees the memory of the lengthy searches, which start afresh when they may go on. */
  void shedLengthySearches();

  /** Reacts to a change in the actions that {@link Setbacks} keeps out of plans. */
  void noteSetbacks(boolean eased);

  void planWith(Function<Task, Solver> solvers);

  /** Makes the next decision search again wherever the last search found nothing. */
  void wake();

  /** Drops any search under way, and whatever resources searches hold. */
  void stop();

  boolean isThinking();

  /** Returns the goals' names or, under an HTN, those of the root's methods. */
  List<String> options();

  /** Says why one of the {@link #options()} is being followed, or why not. */
  String explain(int option);

  void transfer(Archive archive);
}
