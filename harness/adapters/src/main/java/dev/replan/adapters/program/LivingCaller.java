package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallLimits;
import dev.replan.adapters.protocol.Message;
import dev.replan.adapters.protocol.ProgramFault;
import dev.replan.adapters.protocol.Reply;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.solve.CpuAccount;
import dev.replan.pddl.solve.Referee;
import dev.replan.pddl.solve.Result;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Makes calls to a planner that stays alive. */
final class LivingCaller implements Calls {
  private static final long LEAST_GRACE = TimeUnit.SECONDS.toNanos(1);
  private static final Executor ASKERS =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "planner");
            thread.setDaemon(true);
            return thread;
          });

  private final ProgramDefinition definition;
  private final SessionPool pool;

  private final Map<Thread, Session> reserved = new ConcurrentHashMap<>();

  LivingCaller(ProgramDefinition definition) {
    this(
        definition,
        new SessionPool("planner", definition.command(), definition.limits(), Optional.empty()));
  }

  private LivingCaller(ProgramDefinition definition, SessionPool pool) {
    this.definition = definition;
    this.pool = pool;
  }

  /** Shares the processes, unless their memory differs: a JVM's heap is set as it starts. */
  LivingCaller under(ProgramDefinition other) {
    return memoryOf(other) == memoryOf(definition)
        ? new LivingCaller(other, pool)
        : new LivingCaller(other);
  }

  private static long memoryOf(ProgramDefinition definition) {
    return definition.limits().within(Budget.unlimited()).memoryBytes();
  }

  void stop() {
    reserved.values().forEach(pool::giveBack);
    reserved.clear();
    pool.stop();
  }

  SessionPool pool() {
    return pool;
  }

  /** Has a process ready for this thread's next call. */
  void standBy() {
    try {
      reserved.put(Thread.currentThread(), take());
    } catch (ProgramFault fault) {
      // The call tries again, and reports the fault as its own.
    }
  }

  @Override
  public Result call(GroundPddl.Texts task, Budget budget, Referee referee) {
    CallLimits limits = definition.limits().within(budget);
    if (limits.nanos() == 0) {
      return Result.GaveUp.searching(Limit.TIME, Effort.NONE);
    }
    GroundPddl.Texts given = definition.dialect().adapt(task);
    Message message =
        new Message("solve")
            .with("domain", given.domain())
            .with("problem", given.problem())
            .with("time_limit", limits.nanos() / 1e9);
    try {
      Result result = ask(take(), message, limits, referee);
      if (result instanceof Result.Fault fault) {
        return fault.withReason(
            new Secrets(definition.command().variables()).publishable(fault.reason()));
      }
      return definition.limits().blamingTheShare(result, budget);
    } catch (ProgramFault fault) {
      return new Result.Failed(fault.toString(), Effort.NONE);
    } catch (InterruptedException | CancellationException e) {
      Thread.currentThread().interrupt();
      return Result.GaveUp.searching(Limit.INTERRUPTED, Effort.NONE);
    }
  }

  private Session take() {
    Session session = reserved.remove(Thread.currentThread());
    return session != null && session.isAlive() ? session : pool.borrow();
  }

  /**
   * The call ends at its limit, but the process may go on for as long as starting another would
   * take. Calls are often cut short because the world has moved on.
   */
  private Result ask(Session session, Message message, CallLimits limits, Referee referee)
      throws InterruptedException {
    CallLimits lenient =
        limits.withNanos(limits.nanos() + Math.max(LEAST_GRACE, pool.nanosToStart()));
    Optional<CpuAccount> cpu = referee.cpu();
    long cpuBefore = cpu.isPresent() ? session.cpuNanos() : 0;
    CompletableFuture<Reply> reply =
        CompletableFuture.supplyAsync(() -> askOrAbort(session, message, lenient), ASKERS);
    try {
      Reply answer;
      try {
        answer = reply.get(limits.nanos(), TimeUnit.NANOSECONDS);
      } finally {
        cpu.ifPresent(account -> account.note(Math.max(0, session.cpuNanos() - cpuBefore)));
      }
      return cpu.filter(CpuAccount::isOverdrawn).isPresent()
          ? Result.GaveUp.searching(Limit.TIME, Effort.NONE)
          : judge(answer, referee);
    } catch (TimeoutException e) {
      return Result.GaveUp.searching(Limit.TIME, Effort.NONE);
    } catch (ProgramFault fault) {
      throw session.abort(fault);
    } catch (ExecutionException e) {
      if (session.outgrewItsMemory()) {
        return Result.GaveUp.searching(Limit.MEMORY, Effort.NONE);
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      session.kill();
      throw e;
    } finally {
      pool.giveBackAfter(reply, session);
    }
  }

  private static Reply askOrAbort(Session session, Message message, CallLimits limits) {
    try {
      return session.ask(message, limits, "time-limit");
    } catch (ProgramFault fault) {
      throw session.abort(fault);
    }
  }

  private static Result judge(Reply reply, Referee referee) {
    Effort effort = new Effort(reply.units().orElse(0), 0);
    return switch (reply.oneOf("plan", "unsolvable", "gave_up")) {
      case "plan" ->
          referee.judgePlan(
              reply.texts("plan").stream()
                  .map(step -> PlanStep.of(step.replaceAll("[()]", " ")))
                  .toList(),
              effort);
      case "unsolvable" -> referee.judgeClaim(reply.text("unsolvable"), effort);
      default -> Result.GaveUp.searching(Limit.INCOMPLETE, effort);
    };
  }
}
