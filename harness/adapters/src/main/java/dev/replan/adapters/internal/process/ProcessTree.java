package dev.replan.adapters.internal.process;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;

/**
 * A program and everything that it has started. An orphan no longer descends from the program, so
 * on Linux a process also counts if it is in the program's session or has inherited its marker.
 */
final class ProcessTree {
  private static final long KILL_PATIENCE = TimeUnit.SECONDS.toNanos(10);

  /** On a busy machine new processes never stop coming, so the last search needs an end. */
  private static final int MOST_CATCH_UPS = 8;

  private final Process root;
  private final String marker;

  /** Parents come first, so that none outlives a child and replaces it. */
  private final Map<Long, ProcessHandle> members = new LinkedHashMap<>();

  // A process has its id before it shows in /proc, so every id is tried in two searches.
  private long triedTwice;
  private long triedOnce;

  /**
   * Starts to follow a program.
   *
   * @param marker an assignment in the program's environment that no other program has
   */
  ProcessTree(Process root, String marker) {
    this.root = root;
    this.marker = marker;
    this.triedTwice = root.pid();
    this.triedOnce = root.pid();
    members.put(root.pid(), root.toHandle());
  }

  Process root() {
    return root;
  }

  /** Returns the memory that the tree holds now, or 0 where the system does not tell. */
  synchronized long residentBytes() {
    refresh();
    return members.keySet().stream()
        .flatMap(pid -> Procfs.status(pid).stream())
        .mapToLong(Procfs.Status::residentBytes)
        .sum();
  }

  synchronized List<ProcessHandle> members() {
    return List.copyOf(members.values());
  }

  synchronized long cpuNanos() {
    refresh();
    return members.values().stream()
        .mapToLong(
            member ->
                Procfs.AVAILABLE
                    ? Procfs.cpuNanos(member.pid())
                    : member.info().totalCpuDuration().orElse(Duration.ZERO).toNanos())
        .sum();
  }

  /** Kills every member and waits until all are dead. */
  synchronized void kill() {
    long start = System.nanoTime();
    while (hasMembers() && System.nanoTime() - start < KILL_PATIENCE) {
      members.values().forEach(ProcessHandle::destroyForcibly);
      LockSupport.parkNanos(200_000);
    }
  }

  private boolean hasMembers() {
    refresh();
    if (members.isEmpty() && Procfs.AVAILABLE) {
      searchFromTheStart();
    }
    return !members.isEmpty();
  }

  /**
   * Tries every id since the program's, for one that was slow to show. A process may also start
   * another and end just before it is tried, so the search goes on until no id is left untried.
   */
  private void searchFromTheStart() {
    long tried = root.pid();
    for (int round = 0; round < MOST_CATCH_UPS && members.isEmpty(); round++) {
      long older = tried;
      long newest = Procfs.newestPid();
      if (newest == older) {
        return;
      }
      boolean wrapped = newest < older;
      admit(
          Procfs.startedBetween(older, newest)
              .filter(pid -> wrapped || (older < pid && pid <= newest)));
      tried = newest;
    }
  }

  private void refresh() {
    // The dead go first: whatever they started is then old enough for the search to see.
    members.values().removeIf(member -> !isAlive(member));
    if (!Procfs.AVAILABLE) {
      root.descendants().forEach(child -> members.putIfAbsent(child.pid(), child));
      return;
    }
    long newest = Procfs.newestPid();
    admit(Procfs.startedBetween(triedTwice, newest));
    triedTwice = triedOnce;
    triedOnce = newest;
  }

  private void admit(LongStream candidates) {
    candidates
        .filter(pid -> !members.containsKey(pid) && belongs(pid))
        .forEach(pid -> ProcessHandle.of(pid).ifPresent(found -> members.put(pid, found)));
  }

  private boolean isAlive(ProcessHandle member) {
    if (member.pid() == root.pid()) {
      return root.isAlive();
    }
    return member.isAlive() && (!Procfs.AVAILABLE || Procfs.status(member.pid()).isPresent());
  }

  private boolean belongs(long pid) {
    return Procfs.status(pid)
        .filter(
            status ->
                status.session() == root.pid()
                    || members.containsKey(status.parent())
                    || Procfs.hasVariable(pid, marker))
        .isPresent();
  }
}
