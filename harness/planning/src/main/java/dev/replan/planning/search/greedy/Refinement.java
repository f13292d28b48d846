package dev.replan.planning.search.greedy;

import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.ints.IntList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes the first plan of a search, shortens it, and then looks for cheaper ones. */
public final class Refinement implements Algorithm {
  private final Repertoire searches;
  private final Diligence diligence;
  private final Consumer<IntList> listener;
  private final Meter meter;
  private final long[] start;
  private Algorithm stage;
  private boolean found;
  private @Nullable Incumbent incumbent;
  private long spare;
  private long workAtPlan;

  /**
   * Begins with a search for any plan.
   *
   * @param listener hears of the plan that it sets out to improve, and of each cheaper one
   */
  public Refinement(
      Algorithm search,
      Repertoire searches,
      Diligence diligence,
      Consumer<IntList> listener,
      Meter meter,
      long[] start) {
    this.stage = search;
    this.searches = searches;
    this.diligence = diligence;
    this.listener = listener;
    this.meter = meter;
    this.start = start;
  }

  @Override
  public @Nullable SearchEnd step() {
    if (incumbent != null) {
      return improve(incumbent);
    }
    SearchEnd end = stage.step();
    if (!(end instanceof SearchEnd.Found plan)) {
      return end;
    }
    if (!found) {
      found = true;
      follow(searches.shorten(start, plan.operators()));
      return null;
    }
    workAtPlan = meter.work();
    spare = diligence.spareWork(workAtPlan);
    if (spare == 0) {
      return end;
    }
    incumbent = new Incumbent(searches.space(), start, plan.operators(), listener);
    follow(searches.improve(start, incumbent, diligence == Diligence.ENDLESS));
    return null;
  }

  private @Nullable SearchEnd improve(Incumbent held) {
    boolean done = meter.work() - workAtPlan >= spare || held.bound() == 0;
    SearchEnd end = done ? SearchEnd.EXHAUSTED : stage.step();
    if (end instanceof SearchEnd.Found cheapest) {
      held.offer(cheapest.operators());
    }
    return end == null || end instanceof SearchEnd.Stopped ? end : new SearchEnd.Found(held.plan());
  }

  private void follow(Algorithm next) {
    stage.release();
    stage = next;
  }

  @Override
  public long bytes() {
    return stage.bytes();
  }

  @Override
  public boolean shed() {
    return stage.shed();
  }

  @Override
  public @Nullable IntList best() {
    return incumbent == null ? stage.best() : incumbent.plan();
  }

  @Override
  public void release() {
    stage.release();
  }
}
