package dev.replan.worlds.episode;

import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.worlds.World;
import java.time.Duration;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/** Calls a planner, checks its plan and prices the call. */
final class LiveThinker implements Thinker {
  private final Mind mind;
  private final World world;
  private final Solvers solvers;
  private final Budget limit;

  LiveThinker(Mind mind, World world, Solvers solvers) {
    this.mind = mind;
    this.world = world;
    this.solvers = solvers;
    this.limit = mind.budget(world);
  }

  @Override
  public Charged plan(Task task, State from, DoubleUnaryOperator horizon) {
    Solver solver = solvers.get(mind, task, limit);
    Budget budget = limit;
    double cutOff = 0;
    if (mind.deliberation() instanceof Deliberation.Measured measured) {
      double allowed = limit.nanos() / 1e9 * measured.scale();
      double useful = horizon.applyAsDouble(allowed);
      if (useful < allowed) {
        // A little past the horizon, so that the reflex or the time-out surely comes first.
        cutOff = useful + 1e-6;
        budget = limit.withTime(Duration.ofNanos((long) (cutOff / measured.scale() * 1e9) + 1));
      }
    }
    long start = System.nanoTime();
    Answer answer = solver.solve(from, budget);
    double seconds = price(task, answer, start);
    if (answer instanceof Answer.GaveUp gaveUp && gaveUp.limit() == Answer.Limit.TIME) {
      seconds = Math.max(seconds, cutOff);
    }
    return new Charged(checked(answer, task, from), seconds);
  }

  @Override
  public Charged search(Supplier<Answer> search) {
    long start = System.nanoTime();
    Answer answer = search.get();
    return new Charged(answer, price(world.task(), answer, start));
  }

  private double price(Task task, Answer answer, long start) {
    long wallNanos = System.nanoTime() - start;
    Clock.stopIfInterrupted();
    return mind.deliberation().seconds(task, answer.effort(), wallNanos);
  }

  private static Answer checked(Answer answer, Task task, State from) {
    if (answer instanceof Answer.Solved solved) {
      Optional<String> flaw = solved.plan().findFlaw(task, from);
      if (flaw.isPresent()) {
        return new Answer.Failed("the plan is invalid: " + flaw.get(), answer.effort());
      }
    }
    return answer;
  }
}
