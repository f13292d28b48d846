package dev.replan.planning.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Task;
import org.jspecify.annotations.Nullable;

/**
 * The course of a {@code goap} call. It recalls the last failure, tries up to three searches, each
 * stronger and dearer to set up than the one before, and shortens the plan.
 */
final class StagedSearch implements Search {
  /** The evaluations that each of the first two stages may spend without getting closer. */
  static final int PATIENCE = 200;

  private final int patience;
  private final CompiledTask task;
  private final LookaheadSearch careful;
  private final Shortener shortener;
  private final long[] failedStart;
  private @Nullable Answer failure;

  StagedSearch(Task source, int patience) {
    task = CompiledTask.of(source, false);
    careful = LookaheadSearch.careful(task, Weights.byCost(source));
    this.patience = patience;
    shortener = new Shortener(task.transitions(), task.words());
    failedStart = new long[task.words()];
  }

  @Override
  public Answer run(long[] start, Meter meter) {
    if (failure != null && task.dominance().covers(failedStart, 0, start, 0)) {
      if (failure instanceof Answer.Unsolvable proof) {
        return new Answer.Unsolvable(proof.reason(), meter.effort());
      }
      if (meter.evaluationsLeft() <= failure.effort().evaluations()) {
        return meter.gaveUp(Limit.EVALUATIONS);
      }
    }
    Answer answer = search(start, meter);
    if (isWorthRemembering(answer)) {
      failure = answer;
      System.arraycopy(start, 0, failedStart, 0, start.length);
    }
    return answer;
  }

  private Answer search(long[] start, Meter meter) {
    Outcome outcome = careful.run(start, meter, patience);
    if (hasStalled(outcome)) {
      outcome = LookaheadSearch.bold(task).run(start, meter, patience);
    }
    if (hasStalled(outcome)) {
      outcome = new AlternatingSearch(task, meter).run(start);
    }
    if (outcome instanceof Outcome.Found found) {
      shortener.shorten(start, found.steps(), meter);
    }
    return outcome.toAnswer(task.transitions(), meter);
  }

  private static boolean hasStalled(Outcome outcome) {
    return outcome instanceof Outcome.Stopped stop && stop.limit() == Limit.INCOMPLETE;
  }

  private boolean isWorthRemembering(Answer answer) {
    boolean repeatable =
        answer instanceof Answer.Unsolvable
            || (answer instanceof Answer.GaveUp stop && stop.limit() == Limit.EVALUATIONS);
    return repeatable && !task.dominance().isProcedural();
  }

  @Override
  public void forget() {
    failure = null;
  }
}
