package dev.replan.planning.agent;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.Set;

/**
 * Counts the memory of the searches that agents outside a crowd have paused, all over the JVM. The
 * references are weak, since a game may drop an agent in mid-search.
 */
final class PausedMemory extends WeakReference<Object> {
  private static final long ROOM = Runtime.getRuntime().maxMemory() / 4;
  private static final ReferenceQueue<Object> DROPPED = new ReferenceQueue<>();
  private static final Set<PausedMemory> ALL = new HashSet<>();
  private static long total;

  private long bytes;

  PausedMemory(Object search) {
    super(search, DROPPED);
  }

  /** Sets the search's size, and returns whether all paused searches together fit. */
  boolean resize(long size) {
    synchronized (ALL) {
      for (var gone = DROPPED.poll(); gone != null; gone = DROPPED.poll()) {
        ((PausedMemory) gone).release();
      }
      ALL.add(this);
      total += size - bytes;
      bytes = size;
      return total <= ROOM;
    }
  }

  void release() {
    synchronized (ALL) {
      ALL.remove(this);
      total -= bytes;
      bytes = 0;
    }
  }
}
