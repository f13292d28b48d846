package dev.replan.planning.search.engine;

import dev.replan.planning.search.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * All the memory of one algorithm that grows as it searches. It belongs to no task: each part is
 * handed out empty, with whatever capacity earlier searches gave it.
 */
public final class Workspace {
  private final WorkspacePool pool;
  private final StateRegistry registry = new StateRegistry();
  private final Shelf<HeapList> heaps = new Shelf<>(HeapList::new);
  private final Shelf<IntList> lists = new Shelf<>(IntList::new);

  Workspace(WorkspacePool pool) {
    this.pool = pool;
  }

  /** Returns the one registry, which the algorithm opens for its space. */
  public StateRegistry registry() {
    return registry;
  }

  /** Hands out a further {@link HeapList}. */
  public HeapList newHeap() {
    HeapList heap = heaps.take();
    heap.clear();
    return heap;
  }

  public IntList newList() {
    IntList list = lists.take();
    list.clear();
    return list;
  }

  /** See {@link Algorithm#bytes}. */
  public long bytes() {
    long bytes = registry.bytes();
    for (int i = 0; i < heaps.taken; i++) {
      bytes += heaps.parts.get(i).bytes();
    }
    for (int i = 0; i < lists.taken; i++) {
      bytes += lists.parts.get(i).bytes();
    }
    return bytes;
  }

  /** Returns it to its pool. None of its parts may be used, or kept, after this. */
  public void release() {
    pool.takeBack(this);
  }

  void clear() {
    registry.clear();
    heaps.taken = 0;
    lists.taken = 0;
  }

  /** Parts of one kind, of which the first few are in use. */
  private static final class Shelf<T> {
    final List<T> parts = new ArrayList<>();
    private final Supplier<T> maker;
    int taken;

    Shelf(Supplier<T> maker) {
      this.maker = maker;
    }

    T take() {
      if (taken == parts.size()) {
        parts.add(maker.get());
      }
      return parts.get(taken++);
    }
  }
}
