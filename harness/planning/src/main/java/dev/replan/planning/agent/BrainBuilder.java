package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.ActionRef;
import dev.replan.planning.Budget;
import dev.replan.planning.Fact;
import dev.replan.planning.PerTarget;
import dev.replan.planning.Task;
import dev.replan.planning.goap.Goap;
import dev.replan.planning.htn.Htn;
import dev.replan.planning.search.space.ConditionAnalysis;
import dev.replan.planning.search.space.Prices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a {@link Brain}. It needs either goals or an HTN.
 *
 * @param <B> the game's object for one agent
 */
public final class BrainBuilder<B> {
  private static final int DEFAULT_RETRY_TICKS = 30;
  private static final int DEFAULT_COMMIT_TICKS = 30;

  private final Task task;
  private final List<Perception.Timed<B>> sensors = new ArrayList<>();
  private final List<Perception.Fading> fading = new ArrayList<>();
  private final List<Tracker<B, ?>> trackers = new ArrayList<>();
  private final List<Goal> goals = new ArrayList<>();
  private final Map<Action, Executor.Skill<B>> skills = new HashMap<>();
  private final List<Fact> replanOn = new ArrayList<>();
  private @Nullable Htn htn;
  private Budget budget = Budget.unlimited();
  private double noise;
  private long stateLimit = Goap.DEFAULT_STATE_LIMIT;
  private int retryTicks = DEFAULT_RETRY_TICKS;
  private int commitTicks = DEFAULT_COMMIT_TICKS;

  BrainBuilder(Task task) {
    if (task.isNumeric()) {
      throw new IllegalArgumentException(
          "a brain tracks facts alone, but "
              + task.quantities().get(0)
              + " is a quantity; use a counter");
    }
    this.task = task;
  }

  /** Adds a sensor that runs every tick. Sensors run in the order in which they were added. */
  public BrainBuilder<B> sense(Sensor<B> sensor) {
    return senseEvery(1, sensor);
  }

  /** Adds a sensor that runs on the first tick, and then once in so many. */
  public BrainBuilder<B> senseEvery(int ticks, Sensor<B> sensor) {
    atLeastOne(ticks, "a sensor's period");
    sensors.add(new Perception.Timed<>(ticks, sensor));
    return this;
  }

  /** Says how the slots of a role are filled. Trackers run before the sensors. */
  public BrainBuilder<B> track(Tracker<B, ?> tracker) {
    tracker.role().facts().forEach(fact -> ConditionAnalysis.checkOwner(task, fact, "a tracker"));
    if (trackers.stream().anyMatch(other -> other.role() == tracker.role())) {
      throw new IllegalArgumentException("the role " + tracker.role() + " is tracked twice");
    }
    trackers.add(tracker);
    return this;
  }

  /** Returns a fact to its value at the task's start once nothing has written it for so long. */
  public BrainBuilder<B> forget(Fact fact, int afterTicks) {
    ConditionAnalysis.checkOwner(task, fact, "forget");
    atLeastOne(afterTicks, "the time to forget " + fact);
    fading.add(new Perception.Fading(fact, afterTicks));
    return this;
  }

  public BrainBuilder<B> goal(Goal goal) {
    if (goals.stream().anyMatch(other -> other.name().equals(goal.name()))) {
      throw new IllegalArgumentException("the goal " + goal + " is declared twice");
    }
    goals.add(goal);
    return this;
  }

  /** Makes agents follow a network instead of goals. */
  public BrainBuilder<B> htn(Htn network) {
    if (!network.task().actions().equals(task.actions())) {
      throw new IllegalArgumentException("the HTN " + network + " belongs to another task");
    }
    htn = network;
    return this;
  }

  /** Says how an action is carried out on the spot. */
  public BrainBuilder<B> perform(ActionRef action, Behaviour<B> behaviour) {
    return perform(action, Range.anywhere(), behaviour);
  }

  /** Says how an action is carried out once the executor has moved the agent into range. */
  public BrainBuilder<B> perform(ActionRef action, Range<B> range, Behaviour<B> behaviour) {
    if (skills.put(task.action(action), new Executor.Skill<>(range, behaviour)) != null) {
      throw new IllegalArgumentException(action.name() + " is given a behaviour twice");
    }
    return this;
  }

  /** Gives the action for each target a behaviour. */
  public <T> BrainBuilder<B> performEach(
      PerTarget<T, ? extends ActionRef> actions, Function<T, Behaviour<B>> behaviour) {
    return performEach(actions, target -> Range.anywhere(), behaviour);
  }

  /** Gives the action for each target a range and a behaviour, which so share that target. */
  public <T> BrainBuilder<B> performEach(
      PerTarget<T, ? extends ActionRef> actions,
      Function<T, Range<B>> range,
      Function<T, Behaviour<B>> behaviour) {
    for (T target : actions.targets()) {
      perform(actions.of(target), range.apply(target), behaviour.apply(target));
    }
    return this;
  }

  /**
   * Limits each agent's search in one tick. It goes on in the next. The default is no limit. In a
   * {@link Crowd}, the crowd's budget takes the place of this one.
   */
  public BrainBuilder<B> budgetPerTick(Budget limit) {
    atLeastOne(limit.evaluations(), "the evaluations in a tick");
    budget = limit;
    return this;
  }

  /**
   * Sets how long a failed action is avoided, and how often a search that rests on procedural
   * conditions is repeated although no fact has changed. The default is 30 ticks.
   */
  public BrainBuilder<B> retryAfter(int ticks) {
    atLeastOne(ticks, "the time to retry");
    retryTicks = ticks;
    return this;
  }

  /**
   * Sets how long a goal that was interrupted must stay ahead before it interrupts in turn, unless
   * it is clearly more urgent. The default is 30 ticks, and 0 lets every crossing interrupt.
   */
  public BrainBuilder<B> commitFor(int ticks) {
    if (ticks < 0) {
      throw new IllegalArgumentException("the time to commit cannot be " + ticks);
    }
    commitTicks = ticks;
    return this;
  }

  /** Varies the plans for goals by each agent's seed; see {@link Goap#withNoise}. */
  public BrainBuilder<B> noise(double share) {
    noise = Prices.checkNoise(share);
    return this;
  }

  /** Bounds each search for a goal; see {@link Goap#withStateLimit}. */
  public BrainBuilder<B> stateLimit(long states) {
    atLeastOne(states, "the state limit");
    stateLimit = states;
    return this;
  }

  /**
   * Makes an agent look for a cheaper plan for its goal when one of these facts changes. Otherwise
   * it keeps to a plan for as long as that works.
   */
  public BrainBuilder<B> replanOn(Fact... facts) {
    for (Fact fact : facts) {
      ConditionAnalysis.checkOwner(task, fact, "replanOn");
      replanOn.add(fact);
    }
    return this;
  }

  /**
   * Checks the description and prepares the searches.
   *
   * @throws IllegalArgumentException if an action that a plan could use has no behaviour, a goal
   *     uses another task's fact or can never hold, or two settings exclude each other
   */
  public Brain<B> build() {
    BrainSettings settings =
        new BrainSettings(
            budget, noise, stateLimit, retryTicks, commitTicks, List.copyOf(replanOn));
    return new Brain<>(
        task,
        settings,
        new Perception<>(List.copyOf(sensors), List.copyOf(fading)),
        trackers.stream().<TrackedRole<B, ?>>map(each -> TrackedRole.of(task, each)).toList(),
        Map.copyOf(skills),
        htn == null ? goalDeciders() : htnDeciders(htn),
        BrainSignature.of(task, goals, htn, trackers));
  }

  private Function<AgentParts, Decider> goalDeciders() {
    if (goals.isEmpty()) {
      throw new IllegalArgumentException("a brain needs a goal or an HTN");
    }
    List<PreparedGoal> prepared = goals.stream().map(goal -> PreparedGoal.of(goal, task)).toList();
    requireBehaviours(prepared.stream().flatMap(goal -> goal.model().actions().stream()));
    return parts -> new GoalDecider(parts, prepared);
  }

  private Function<AgentParts, Decider> htnDeciders(Htn network) {
    if (!goals.isEmpty() || !replanOn.isEmpty() || tunesEmbeddedSearch()) {
      throw new IllegalArgumentException(
          "a brain with an HTN takes no goal, replanOn, noise or stateLimit");
    }
    requireBehaviours(network.actions().stream());
    PreparedHtn prepared = PreparedHtn.of(network);
    return parts -> new HtnDecider(parts, prepared);
  }

  private boolean tunesEmbeddedSearch() {
    return noise > 0 || stateLimit != Goap.DEFAULT_STATE_LIMIT;
  }

  private void requireBehaviours(Stream<Action> usable) {
    List<Action> missing = usable.distinct().filter(action -> !skills.containsKey(action)).toList();
    if (!missing.isEmpty()) {
      throw new IllegalArgumentException("these actions have no behaviour: " + missing);
    }
  }

  private static void atLeastOne(long value, String what) {
    if (value < 1) {
      throw new IllegalArgumentException(what + " must be at least 1, but is " + value);
    }
  }
}
