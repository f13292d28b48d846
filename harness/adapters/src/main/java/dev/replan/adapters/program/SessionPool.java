package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallLimits;
import dev.replan.adapters.internal.process.LivingProcess;
import dev.replan.adapters.protocol.Message;
import dev.replan.adapters.protocol.ProgramFault;
import dev.replan.planning.Budget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/**
 * The living processes of one program. A thread borrows one at a time, and one is started only if
 * none is free, so there are never more of them than threads.
 */
final class SessionPool {
  private final String role;
  private final Command command;
  private final LimitSettings limits;
  private final Optional<Path> home;
  private final Set<Session> sessions = ConcurrentHashMap.newKeySet();

  /** Those that still work on an answer for which nobody waits come last. */
  private final Deque<Future<Session>> free = new ConcurrentLinkedDeque<>();

  private volatile long nanosToStart;

  /** Without a {@code home} as its working folder, each process gets a fresh one. */
  SessionPool(String role, Command command, LimitSettings limits, Optional<Path> home) {
    this.role = role;
    this.command = command;
    this.limits = limits;
    this.home = home;
  }

  /** Makes sure that a process can start, and keeps it for the first borrower. */
  Optional<String> start() {
    try {
      giveBack(borrow());
      return Optional.empty();
    } catch (ProgramFault fault) {
      return Optional.of(fault.toString());
    }
  }

  /** Returns a session that is ready for a message, or throws a {@link ProgramFault}. */
  Session borrow() {
    for (Future<Session> next = free.poll(); next != null; next = free.poll()) {
      Session session = await(next);
      if (session.isAlive()) {
        return session;
      }
      session.kill();
      sessions.remove(session);
    }
    return launch();
  }

  /** Takes a session back, dead or alive. */
  void giveBack(Session session) {
    free.addFirst(CompletableFuture.completedFuture(session));
  }

  /** Takes a session back once some work on it has ended, however it ends. */
  void giveBackAfter(CompletableFuture<?> work, Session session) {
    if (work.isDone()) {
      giveBack(session);
    } else {
      free.addLast(work.handle((result, fault) -> session));
    }
  }

  /** Returns how long a process may take to start. */
  long startLimit() {
    return limits.startNanos();
  }

  /** Returns how long the last process took to start. */
  long nanosToStart() {
    return nanosToStart;
  }

  /** Ends every process. One that is still at work is killed, and the others may exit. */
  void stop() {
    List<Session> idle = free.stream().filter(Future::isDone).map(SessionPool::await).toList();
    free.clear();
    idle.forEach(Session::hangUp);
    idle.forEach(Session::close);
    sessions.forEach(Session::kill);
    sessions.clear();
  }

  private Session launch() {
    Secrets secrets = new Secrets(command.variables());
    CallLimits usual = limits.within(Budget.unlimited());
    Session session;
    try {
      session =
          new Session(
              LivingProcess.start(
                  command.words(false),
                  JavaHeap.added(command.variables(), usual.memoryBytes()),
                  home),
              secrets);
    } catch (IOException e) {
      throw new ProgramFault(secrets.publishable("the program did not start: " + e.getMessage()));
    }
    sessions.add(session);
    try {
      var hello =
          session.ask(Message.hello(role), usual.withNanos(limits.startNanos()), "start-limit");
      hello.requireSameProtocol();
      nanosToStart = hello.nanos();
      return session;
    } catch (ProgramFault fault) {
      sessions.remove(session);
      throw session.abort(new ProgramFault("while starting, " + fault));
    }
  }

  private static Session await(Future<Session> session) {
    try {
      return session.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }
}
