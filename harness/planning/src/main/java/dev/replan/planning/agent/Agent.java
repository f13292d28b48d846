package dev.replan.planning.agent;

import dev.replan.planning.Action;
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
  private final Perception<B> perception;
  private final Bindings<B> bindings;
  private final AgentParts parts;
  private final Blackboard memory;
  private final Executor<?> executor;
  private final Mishaps mishaps;
  private final Decider decider;
  private final BrainSignature signature;
  private final Turn turn = new Turn();
  private boolean ticking;
  private boolean inCrowd;

  Agent(
      B body,
      Perception<B> perception,
      Bindings<B> bindings,
      AgentParts parts,
      Decider decider,
      BrainSignature signature) {
    this.body = body;
    this.perception = perception;
    this.bindings = bindings;
    this.parts = parts;
    this.memory = parts.memory();
    this.executor = parts.executor();
    this.mishaps = parts.mishaps();
    this.decider = decider;
    this.signature = signature;
  }

  /**
   * Senses, checks the plan, thinks within the brain's budget, and then moves or performs one
   * action. A tick that does not plan allocates nothing. If the game's code throws, the tick is
   * finished first, and the exception then goes on to the caller.
   *
   * @throws IllegalStateException if the agent is in a {@link Crowd}, which ticks it
   */
  public void tick() {
    refuseDuringTick();
    if (inCrowd) {
      throw new IllegalStateException("this agent is in a crowd: tick the crowd");
    }
    sense();
    if (decider.wantsTurn() || decider.hasLengthySearch()) {
      turn.openAlone(parts.settings().budget());
      think();
    }
    act();
    mishaps.rethrow();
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
    refuseDuringTick();
    decider.planWith(solvers);
    mishaps.rethrow();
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
    refuseDuringTick();
    halt("the agent was stopped");
    mishaps.rethrow();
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
    refuseDuringTick();
    return SaveFile.write(SaveFile.Kind.AGENT, ids, this::checkSignature, this::transfer);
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
    requireNew();
    SaveFile.read(save, SaveFile.Kind.AGENT, ids, this::checkSignature, this::transfer);
    return this;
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
    return decider.isThinking();
  }

  /** Returns the searches begun so far. */
  public long searches() {
    return turn.searches();
  }

  /** Returns the evaluations that those searches have made. */
  public long evaluations() {
    return turn.evaluations();
  }

  void sense() {
    ticking = true;
    try {
      memory.nextTick();
      perception.update(body, memory, bindings, mishaps);
      if (parts.setbacks().expire(bindings, mishaps)) {
        decider.noteSetbacks(true);
      }
      decider.observe();
    } catch (Throwable thrown) {
      recover(thrown);
    } finally {
      ticking = false;
    }
  }

  /** Uses the turn that has been opened, and returns the steps played to check and heal plans. */
  long think() {
    long played = executor.forecast().played();
    ticking = true;
    try {
      if (bindings.dropTaken()) {
        decider.observe();
      }
      decider.think(turn);
    } catch (Throwable thrown) {
      recover(thrown);
    } finally {
      ticking = false;
    }
    return executor.forecast().played() - played;
  }

  /** Returns how urgently the agent wants a turn. */
  double urgency() {
    try {
      return decider.urgency();
    } catch (Throwable thrown) {
      mishaps.add(thrown);
      return Double.NEGATIVE_INFINITY;
    }
  }

  void act() {
    ticking = true;
    try {
      Action failed = executor.act(inCrowd);
      if (failed != null) {
        executor.abandon(failed + " failed");
        parts.setbacks().add(failed);
        decider.noteSetbacks(false);
      }
    } catch (Throwable thrown) {
      recover(thrown);
    } finally {
      ticking = false;
    }
  }

  /** A plan that cannot be checked cannot be trusted, so the agent starts afresh. */
  private void recover(Throwable thrown) {
    mishaps.add(thrown);
    halt("checking it threw " + thrown);
  }

  void halt(String reason) {
    if (executor.course() != null) {
      executor.abandon(reason);
    }
    decider.stop();
  }

  Turn turn() {
    return turn;
  }

  Decider decider() {
    return decider;
  }

  Mishaps mishaps() {
    return mishaps;
  }

  void join() {
    refuseDuringTick();
    if (inCrowd) {
      throw new IllegalArgumentException("this agent is already in a crowd");
    }
    inCrowd = true;
  }

  void leave() {
    inCrowd = false;
  }

  void requireNew() {
    if (memory.tick() > 0) {
      throw new IllegalStateException("only an agent that has never ticked can be loaded");
    }
  }

  void checkSignature(Archive archive) {
    signature.transfer(archive);
  }

  void transfer(Archive archive) {
    archive.use(parts.task());
    memory.transfer(archive);
    turn.transfer(archive);
    parts.setbacks().transfer(archive);
    decider.transfer(archive);
  }

  private void refuseDuringTick() {
    if (ticking) {
      throw new IllegalStateException("this agent is in the middle of a tick");
    }
  }
}
