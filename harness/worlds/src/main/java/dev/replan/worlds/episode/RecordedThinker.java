package dev.replan.worlds.episode;

import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.Iterator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/** Plays back an episode's planner calls, so that a replay needs no planner. */
final class RecordedThinker implements Thinker {
  private final Iterator<RecordedCall> calls;

  RecordedThinker(List<RecordedCall> calls) {
    this.calls = calls.iterator();
  }

  @Override
  public Charged plan(Task task, State from, DoubleUnaryOperator horizon) {
    RecordedCall call = next();
    return new Charged(call.answer(task), call.seconds());
  }

  @Override
  public Charged search(Supplier<Answer> search) {
    return new Charged(search.get(), next().seconds());
  }

  @Override
  public double price(long searches, Effort effort, long wallNanos) {
    return next().seconds();
  }

  private RecordedCall next() {
    if (!calls.hasNext()) {
      throw new IllegalStateException("the agent made more planner calls than were recorded");
    }
    return calls.next();
  }
}
