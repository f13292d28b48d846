package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Effort;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One character's beliefs, plan and executor. {@link Brain#spawn} makes one. It is not safe for two
 * threads at once, but different agents may tick on different threads.
 *
 * @param <B> the game's object for this agent
 */
public final class Agent<B> {
  private final B body;
  private final AgentParts parts;
  private final AgentLoop<B> loop;
  private final Decider decider;

  Agent(B body, AgentParts parts, AgentLoop<B> loop) {
    this.body = body;
    this.parts = parts;
    this.loop = loop;
    this.decider = loop.decider();
  }

  /**
   * Senses, checks the plan, thinks within the brain's budget, and then moves or performs one
   * action. A tick that does not plan allocates nothing. If the game's code throws, the tick is
   * finished first, and the exception then goes on to the caller.
   *
   * @throws IllegalStateException if the agent is in a {@link Crowd}, which ticks it
   */
  public void tick() {
    loop.tickAlone();
    parts.mishaps().rethrow();
  }

  /** Adds a listener. Listeners are told in the order in which they were added. */
  public Agent<B> listen(AgentListener listener) {
    parts.listeners().add(listener);
    return this;
  }

  public Agent<B> stopListening(AgentListener listener) {
    parts.listeners().remove(listener);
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
    loop.refuseDuringTick();
    decider.planWith(solvers);
    parts.mishaps().rethrow();
    return this;
  }

  /** Tells the agent of a change that no fact shows, so that it retries what had no plan. */
  public void wake() {
    decider.wake();
  }

  /**
   * Breaks off the action, drops the plan with its claims, and closes any solver. The next tick
   * starts afresh.
   */
  public void stop() {
    loop.refuseDuringTick();
    loop.halt("the agent was stopped");
    parts.mishaps().rethrow();
  }

  /**
   * Says in words what the agent is doing and why, with a line for every other goal or, under an
   * HTN, every other method of the root. It may search a little, and changes nothing in the agent.
   */
  public String explain() {
    return IntStream.range(0, decider.options().size())
        .mapToObj(option -> decider.options().get(option) + ": " + decider.explain(option))
        .collect(Collectors.joining("\n"));
  }

  /**
   * Says why the agent follows one goal or method of the root, or why it does not.
   *
   * @throws IllegalArgumentException if there is none of that name
   */
  public String explain(String goal) {
    List<String> options = decider.options();
    if (!options.contains(goal)) {
      throw new IllegalArgumentException(goal + " is not among " + options);
    }
    return decider.explain(options.indexOf(goal));
  }

  /** Saves an agent whose notes and targets are all strings, numbers or booleans. */
  public byte[] save() {
    return save(ObjectIds.none());
  }

  /**
   * Returns all that the agent believes, does and is searching for. The body, the listeners and
   * {@link #planWith} are the game's to restore. Saving changes nothing.
   */
  public byte[] save(ObjectIds ids) {
    loop.refuseDuringTick();
    return SaveFile.write(SaveFile.Kind.AGENT, ids, loop::checkSignature, loop::transfer);
  }

  /** Loads what {@link #save()} returned. */
  public Agent<B> load(byte[] save) {
    return load(save, ObjectIds.none());
  }

  /**
   * Makes a newly spawned agent go on where a saved one stopped. A running behaviour is not started
   * again, and the plan's targets are claimed again.
   *
   * @throws IllegalArgumentException if the save is damaged, or of another version, domain or
   *     brain, or an id has no object. The agent is then unchanged
   * @throws IllegalStateException if the agent has already ticked
   */
  public Agent<B> load(byte[] save, ObjectIds ids) {
    loop.requireNew();
    SaveFile.read(save, SaveFile.Kind.AGENT, ids, loop::checkSignature, loop::transfer);
    return this;
  }

  public B body() {
    return body;
  }

  /** Returns the blackboard, which the game may also write to between ticks. */
  public Blackboard memory() {
    return parts.memory();
  }

  public Phase phase() {
    return parts.executor().phase();
  }

  /** Returns the name of the plan's goal or, under an HTN, of the root's chosen method. */
  public Optional<String> goal() {
    return Optional.ofNullable(parts.executor().course()).map(Course::purpose);
  }

  /** Returns what is left of the plan, starting with the action under way. */
  public List<Action> plan() {
    return parts.executor().rest();
  }

  /** Returns whether a search has paused at the budget and goes on in the next tick. */
  public boolean isThinking() {
    return decider.isThinking();
  }

  /** Returns the searches begun so far. */
  public long searches() {
    return loop.turn().searches();
  }

  /** Returns the evaluations that those searches have made. */
  public long evaluations() {
    return loop.turn().evaluations();
  }

  /** Returns the work of those searches, in the unit of {@link Effort#work()}. */
  public long work() {
    return loop.turn().work();
  }

  AgentLoop<B> loop() {
    return loop;
  }
}
