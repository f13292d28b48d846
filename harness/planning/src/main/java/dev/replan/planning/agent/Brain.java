package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Budget;
import dev.replan.planning.Task;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A kind of agent: its sensors, its goals or HTN, and a behaviour for each action. It is immutable,
 * so build one for each kind, and {@link #spawn} any number of agents on any threads.
 *
 * @param <B> the game's object for one agent, which sensors and behaviours receive
 */
public final class Brain<B> {
  private final Task task;
  private final BrainSettings settings;
  private final Perception<B> perception;
  private final List<TrackedRole<B, ?>> targets;
  private final Map<Action, Executor.Skill<B>> skills;
  private final Function<AgentParts, Decider> deciders;
  private final BrainSignature signature;

  Brain(
      Task task,
      BrainSettings settings,
      Perception<B> perception,
      List<TrackedRole<B, ?>> targets,
      Map<Action, Executor.Skill<B>> skills,
      Function<AgentParts, Decider> deciders,
      BrainSignature signature) {
    this.task = task;
    this.settings = settings;
    this.perception = perception;
    this.skills = skills;
    this.deciders = deciders;
    this.targets = targets;
    this.signature = signature;
  }

  /** Starts a brain over a task's facts, actions and start. The task's goal is ignored. */
  public static <B> BrainBuilder<B> builder(Task task) {
    return new BrainBuilder<>(task);
  }

  public Task task() {
    return task;
  }

  /** Returns what each agent's search may spend in one tick. */
  public Budget budgetPerTick() {
    return settings.budget();
  }

  /**
   * Returns a brain that decides as this one does, but senses and acts through another body, such
   * as a simulation's. Every action is performed on the spot. No tracker runs, so slots hold no
   * objects, and the sensor writes their facts like any others.
   */
  public <C> Brain<C> withBody(Sensor<C> sensor, Function<Action, Behaviour<C>> behaviour) {
    Map<Action, Executor.Skill<C>> others = new HashMap<>();
    skills
        .keySet()
        .forEach(
            action ->
                others.put(
                    action, new Executor.Skill<>(Range.anywhere(), behaviour.apply(action))));
    return new Brain<>(
        task,
        settings,
        new Perception<>(List.of(new Perception.Timed<>(1, sensor)), List.of()),
        List.of(),
        others,
        deciders,
        signature.withoutRoles());
  }

  /** Returns a new agent with seed 0. */
  public Agent<B> spawn(B body) {
    return spawn(body, 0);
  }

  /** Returns a new agent. The seed decides its noise, and on which ticks its slow sensors run. */
  public Agent<B> spawn(B body, long seed) {
    Blackboard memory = new Blackboard(task, seed);
    Mishaps mishaps = new Mishaps();
    Listeners listeners = new Listeners(mishaps);
    Bindings<B> bindings = new Bindings<>(targets, body, memory, mishaps);
    Executor<B> executor = new Executor<>(task, body, memory, skills, bindings, listeners, mishaps);
    Setbacks setbacks = new Setbacks(memory, settings.retryTicks());
    AgentParts parts =
        new AgentParts(task, settings, memory, executor, setbacks, listeners, mishaps);
    return new Agent<>(
        body,
        parts,
        new AgentLoop<>(body, perception, bindings, parts, deciders.apply(parts), signature));
  }
}
