package dev.replan.pddlworlds;

import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lends out tools that are costly to make and belong to one thread at a time. */
final class Pool<T> {
  private final Deque<T> idle = new ConcurrentLinkedDeque<>();
  private final Supplier<T> maker;

  Pool(Supplier<T> maker) {
    this.maker = maker;
  }

  /** A tool whose work throws may be left broken, so it is not taken back. */
  <R> R with(Function<T, R> work) {
    T tool = Objects.requireNonNullElseGet(idle.poll(), maker);
    R result = work.apply(tool);
    idle.push(tool);
    return result;
  }
}
