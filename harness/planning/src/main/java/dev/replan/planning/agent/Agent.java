package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One character's beliefs, plan and executor. {@link Brain#spawn} makes one. It is not safe for two
 * threads at once, but different agents may tick on different threads.
 *
 * @param <B> the game's object for this agent
 */
public final class Agent<B> {
  private final B body;
  private final long seed;
  private final Perception<B> perception;
  private final Blackboard memory;
  private final Executor<?> executor;
  private final Tally tally;
  private final Policy policy;
  private final Setbacks setbacks;
  private boolean ticking;

  Agent(B body, long seed, Perception<B> perception, Mind mind, Policy policy) {
    this.body = body;
    this.seed = seed;
    this.perception = perception;
    this.memory = mind.memory();
    this.executor = mind.executor();
    this.tally = mind.tally();
    this.policy = policy;
    this.setbacks = new Setbacks(policy, memory, mind.settings().retryTicks());
  }

  /**
   * Senses, checks the plan, thinks within the brain's budget, and then moves or performs one
   * action. A tick that does not plan allocates nothing.
   */
  public void tick() {
    refuseDuringTick();
    ticking = true;
    try {
      memory.nextTick();
      perception.update(body, memory, seed);
      setbacks.expire();
      policy.decide();
      Action failed = executor.act();
      if (failed != null) {
        executor.abandon(failed + " failed");
        setbacks.add(failed);
      }
    } finally {
      ticking = false;
    }
  }

  /** Sets the listener, in place of any earlier one. */
  public Agent<B> listen(AgentListener listener) {
    executor.listen(listener);
    return this;
  }

  /**
   * Plans for goals with other solvers than the embedded search, as in {@code
   * planWith(planner::prepare)}. Each goal has one task, which all agents of the brain share. A
   * solver cannot pause, so the budget of a tick limits each call; noise does not apply.
   *
   * @throws IllegalStateException if the agent follows an HTN
   */
  public Agent<B> planWith(Function<Task, Solver> solvers) {
    refuseDuringTick();
    policy.planWith(solvers);
    return this;
  }

  /** Tells the agent of a change that no fact shows, so that it retries what had no plan. */
  public void wake() {
    policy.wake();
  }

  /** Breaks off the action, drops the plan and closes any solver. The next tick starts afresh. */
  public void stop() {
    refuseDuringTick();
    if (executor.course() != null) {
      executor.abandon("the agent was stopped");
    }
    policy.stop();
  }

  public B body() {
    return body;
  }

  /** Returns the blackboard, which the game may also write to between ticks. */
  public Blackboard memory() {
    return memory;
  }

  public Phase phase() {
    return executor.phase();
  }

  /** Returns the name of the plan's goal or, under an HTN, of the root's chosen method. */
  public Optional<String> goal() {
    return Optional.ofNullable(executor.course()).map(Course::purpose);
  }

  /** Returns what is left of the plan, starting with the action under way. */
  public List<Action> plan() {
    return executor.rest();
  }

  /** Returns whether a search has paused at the budget and goes on in the next tick. */
  public boolean isThinking() {
    return policy.isThinking();
  }

  /** Returns the searches begun so far. */
  public long searches() {
    return tally.searches;
  }

  /** Returns the evaluations that those searches have made. */
  public long evaluations() {
    return tally.evaluations;
  }

  private void refuseDuringTick() {
    if (ticking) {
      throw new IllegalStateException("this agent is in the middle of a tick");
    }
  }
}
