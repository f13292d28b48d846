package dev.replan.planning.search.greedy;

import dev.replan.planning.Action;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.mutex.UsefulActions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes out the actions that are in no plan, and searches with the rest. Relaxed plans often go
 * through such actions, and so hide the dead ends that they lead to.
 */
final class SiftedSearch implements Algorithm {
  private static final SearchEnd GIVE_UP = new SearchEnd.Stopped(Limit.INCOMPLETE);
  private static final long MOST_WORK_OF_A_PASS = 30_000_000;

  /** With more than this share of the actions left, it would only repeat the other searches. */
  private static final double MOST_LEFT = 0.95;

  private static final long WORK_TO_COMPILE_AN_ACTION = 3000;

  private final Task task;
  private final Meter meter;
  private final long[] start;
  private @Nullable UsefulActions sieve;
  private @Nullable Algorithm search;
  private List<Action> left = List.of();

  SiftedSearch(Task task, Meter meter, long[] start) {
    this.task = task;
    this.meter = meter;
    this.start = start;
    if (UsefulActions.workOfAPass(task) <= MOST_WORK_OF_A_PASS) {
      sieve = new UsefulActions(task, start, meter);
    }
  }

  @Override
  public @Nullable SearchEnd step() {
    if (search != null) {
      SearchEnd end = search.step();
      return end instanceof SearchEnd.Found found ? inWholeTask(found.operators()) : end;
    }
    if (sieve == null) {
      return GIVE_UP;
    }
    List<Action> useful = sieve.step();
    if (useful != null) {
      sieve = null;
      left = useful;
      if (left.size() <= MOST_LEFT * task.actions().size()) {
        meter.charge(WORK_TO_COMPILE_AN_ACTION * left.size());
        search = new Repertoire(CompiledTask.of(task.withActions(left)), meter).alternating(start);
      }
    }
    return null;
  }

  private SearchEnd inWholeTask(IntList steps) {
    IntList operators = new IntList();
    for (int i = 0; i < steps.size(); i++) {
      operators.add(left.get(steps.get(i)).index());
    }
    return new SearchEnd.Found(operators);
  }

  @Override
  public long bytes() {
    return search != null ? search.bytes() : sieve != null ? sieve.bytes() : 0;
  }

  @Override
  public void release() {
    if (search != null) {
      search.release();
    }
  }
}
