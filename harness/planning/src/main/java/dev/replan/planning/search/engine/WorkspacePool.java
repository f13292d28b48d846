package dev.replan.planning.search.engine;

import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps the memory of searches that have ended for those to come. Threads may share one. */
public final class WorkspacePool {
  private static final ThreadLocal<WorkspacePool> OF_THREAD =
      ThreadLocal.withInitial(() -> new WorkspacePool(4, 4 << 20));

  private final int spares;
  private final long keptBytes;
  private final Deque<Workspace> idle = new ArrayDeque<>();

  /** Makes a pool that keeps so many idle workspaces, each of up to about so many bytes. */
  public WorkspacePool(int spares, long keptBytes) {
    this.spares = spares;
    this.keptBytes = keptBytes;
  }

  static WorkspacePool ofThisThread() {
    return OF_THREAD.get();
  }

  synchronized Workspace borrow() {
    return idle.isEmpty() ? new Workspace(this) : idle.pop();
  }

  synchronized void takeBack(Workspace workspace) {
    if (idle.size() < spares && workspace.bytes() <= keptBytes) {
      workspace.clear();
      idle.push(workspace);
    }
  }
}
