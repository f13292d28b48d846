package dev.replan.planning.internal.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Task;
import org.jspecify.annotations.Nullable;

/**
 * The course of a {@code goap} call: recall the last failure, search quickly, search broadly if
 * that was not enough, and shorten the plan.
 */
final class StagedSearch implements Search {
  /** Most calls need a few dozen. One that needs more is worth the broad search's set-up. */
  static final int QUICK_EVALUATIONS = 1000;

  private final CompiledTask task;
  private final LookaheadSearch quick;
  private final Shortener shortener;
  private final long[] failedStart;
  private @Nullable Answer failure;

  StagedSearch(Task source) {
    task = CompiledTask.of(source, false);
    quick = new LookaheadSearch(task, Weights.byCost(source));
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
    Outcome outcome = quick.run(start, meter, QUICK_EVALUATIONS);
    if (outcome instanceof Outcome.Stopped stop
        && stop.limit() == Limit.EVALUATIONS
        && meter.evaluationsLeft() > 0) {
      outcome = new AlternatingSearch(task, meter).run(start);
    }
    if (outcome instanceof Outcome.Found found) {
      shortener.shorten(start, found.steps(), meter);
    }
    return outcome.toAnswer(task.transitions(), meter);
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
