package dev.replan.worlds.kit;

import dev.replan.planning.Action;
import dev.replan.planning.ActionRef;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Measure;
import dev.replan.worlds.World;
import dev.replan.worlds.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;

/**
 * What turns a domain into a world: how long its actions take, what happens by itself, and how an
 * episode ends. Unless told otherwise an action takes a second and does what the domain says.
 */
public final class DomainRules {
  private static final double SHORTEST = 0.001;

  private final List<Lever> levers = new ArrayList<>();
  private final List<DomainWorld.Routine> routines = new ArrayList<>();
  private final List<DomainWorld.Peril> perils = new ArrayList<>();
  private final Map<Measure, ToDoubleFunction<StateView>> measures = new LinkedHashMap<>();
  private final Map<Action, ToDoubleFunction<StateView>> durations = new HashMap<>();
  private final Map<Action, Double> failures = new HashMap<>();

  /** Each rule in words. Two worlds with the same words are one world. */
  private final List<String> words = new ArrayList<>();

  private Task task;
  private Scene scene = Scene.NONE;
  private String baseline = "greedy-action";
  private double survival = Double.POSITIVE_INFINITY;

  private DomainRules(Task task) {
    this.task = task;
  }

  /** Starts from a task, whose start and goal hold until others are given. */
  public static DomainRules of(Task task) {
    return new DomainRules(task);
  }

  /** Changes the start. */
  public DomainRules initially(Effect... effects) {
    MutableState start = task.initial().mutableCopy();
    writer(effects).accept(task.initial(), start);
    task = task.withInitial(start);
    return this;
  }

  /** Sets what wins, and what agents without goals of their own aim at. */
  public DomainRules goal(Condition goal) {
    task = task.withGoal(goal);
    return this;
  }

  /** Makes lasting so many seconds the only way to win. */
  public DomainRules survive(double seconds) {
    survival = duration(seconds);
    return noted("survive", seconds);
  }

  /** Loses the episode once a condition has held for so many seconds on end, which may be 0. */
  public DomainRules loseIf(Condition condition, double seconds) {
    perils.add(new DomainWorld.Peril(own(condition), seconds == 0 ? 0 : duration(seconds)));
    return noted("lose", condition, seconds);
  }

  /** Sets an action's duration. Its precondition is tested, and it takes effect, at its end. */
  public DomainRules takes(ActionRef action, double seconds) {
    double checked = duration(seconds);
    return takes(action, state -> checked);
  }

  /** Sets a duration that depends on the state in which the action starts, as a walk's does. */
  public DomainRules takes(ActionRef action, ToDoubleFunction<StateView> seconds) {
    durations.put(task.action(action), seconds);
    return this;
  }

  /** Makes every action take as many seconds as it costs. A later {@code takes} overrides it. */
  public DomainRules costsAreSeconds() {
    task.actions()
        .forEach(action -> takes(action, state -> Math.max(SHORTEST, action.cost(state))));
    return this;
  }

  /** Lets an action take its time and do nothing, with a chance that no agent is told. */
  public DomainRules fails(ActionRef action, double chance) {
    if (!(chance >= 0 && chance <= 1)) {
      throw new IllegalArgumentException("a chance must be between 0 and 1, but is " + chance);
    }
    failures.put(task.action(action), chance);
    return noted("fails", action.name(), chance);
  }

  /** Adds effects that come again and again, whatever the interference. */
  public DomainRules every(double seconds, Effect... effects) {
    routines.add(new DomainWorld.Routine(duration(seconds), writer(effects)));
    return noted("every", seconds, List.of(effects));
  }

  /** Adds something that interference may do in the agent's favour while a condition holds. */
  public DomainRules helps(Condition when, Effect... effects) {
    return happens(true, when, effects);
  }

  /** Adds something that interference may do against the agent while a condition holds. */
  public DomainRules hinders(Condition when, Effect... effects) {
    return happens(false, when, effects);
  }

  /** Adds a column to the results, read from the last state of each episode. */
  public DomainRules measure(String name, String help, ToDoubleFunction<StateView> value) {
    measures.put(Measure.of(name, help), value);
    return this;
  }

  /** Says what a replay draws. It is no rule, so it changes no episode. */
  public DomainRules scene(Scene drawn) {
    scene = drawn;
    return this;
  }

  /** Names the reactive agent that planning is measured against. It changes no episode. */
  public DomainRules baseline(String agent) {
    baseline = agent;
    return this;
  }

  World world(String name, String kind, String definition) {
    if (Double.isInfinite(survival) && task.goal().holds(task.initial())) {
      throw new IllegalArgumentException(
          "the world is won at its start; give it a goal(...) that does not hold yet, or survive(...)");
    }
    String identity =
        List.of(kind, task.describe(task.initial()), task.goal(), words, firstDurations())
            .toString();
    return new DomainWorld(
        name,
        kind,
        definition,
        identity,
        task,
        Map.copyOf(durations),
        Map.copyOf(failures),
        List.copyOf(levers),
        List.copyOf(routines),
        List.copyOf(perils),
        survival,
        new LinkedHashMap<>(measures),
        scene,
        baseline);
  }

  /** Code cannot be put into words, so a duration is known by its value at the start. */
  private List<String> firstDurations() {
    return task.actions().stream()
        .filter(durations::containsKey)
        .map(
            action ->
                action
                    + " "
                    + Objects.requireNonNull(durations.get(action)).applyAsDouble(task.initial()))
        .toList();
  }

  private DomainRules happens(boolean friendly, Condition when, Effect... effects) {
    BiConsumer<StateView, MutableState> writer = writer(effects);
    levers.add(
        new Lever.Happening(
            friendly ? Lever.Mood.FRIENDLY : Lever.Mood.HOSTILE,
            own(when)::holds,
            (before, after, pick, draws) -> writer.accept(before, after)));
    return noted(friendly ? "helps" : "hinders", when, List.of(effects));
  }

  /** As in an action, conditions read the state before. A counter stops at its bounds. */
  private BiConsumer<StateView, MutableState> writer(Effect... effects) {
    Task domain = task;
    List<Effect> all = List.of(effects);
    for (Effect effect : all) {
      own(effect.condition());
      if (!domain.contains(effect.fact())) {
        throw new IllegalArgumentException(effect.fact() + " is no fact of " + domain);
      }
    }
    return (before, after) -> {
      for (Effect effect : all) {
        if (effect.condition().holds(before)) {
          after.setValue(effect.fact(), effect.result(after.value(effect.fact())));
        }
      }
      domain.derive(after);
    };
  }

  /** A task refuses a goal with another task's facts, and so checks any condition. */
  private Condition own(Condition condition) {
    return task.withGoal(condition).goal();
  }

  private DomainRules noted(Object... parts) {
    words.add(List.of(parts).toString());
    return this;
  }

  static double duration(double seconds) {
    if (!(seconds >= SHORTEST) || Double.isInfinite(seconds)) {
      throw new IllegalArgumentException("a duration must be at least 0.001 s, but is " + seconds);
    }
    return seconds;
  }
}
