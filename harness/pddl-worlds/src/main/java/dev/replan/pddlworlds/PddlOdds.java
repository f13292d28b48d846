package dev.replan.pddlworlds;

import dev.replan.config.Names;
import dev.replan.pddl.ground.Consequence;
import dev.replan.pddl.ground.Determinisation;
import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.ground.Variant;
import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Odds;
import dev.replan.worlds.Simulation.Timing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the actions and events of a PDDL world may do, and how long the actions take. */
final class PddlOdds implements Odds {
  private static final int MOST_OUTCOMES = 1 << 16;

  private final Task task;
  private final Physics physics;
  private final Grounding grounding;
  private final List<ActionTime> durations;
  private final Map<Action, Action> choiceOfOutcome = new HashMap<>();
  private final Map<Action, Consequence> consequences = new HashMap<>();
  private final Map<String, List<Action>> waysByName = new HashMap<>();
  private final Map<Action, List<Variant>> variants = new ConcurrentHashMap<>();

  PddlOdds(Physics physics, Grounding grounding) {
    this.task = grounding.task();
    this.physics = physics;
    this.grounding = grounding;
    this.durations =
        task.actions().stream()
            .map(a -> Objects.requireNonNull(physics.durations().get(DomainNames.schemaOf(a))))
            .toList();
    Map<String, Action> choices = new HashMap<>();
    for (Action action : Stream.concat(task.actions().stream(), events().stream()).toList()) {
      String name = Determinisation.ownName(action.name());
      Consequence consequence = grounding.consequences().get(name);
      if (consequence != null) {
        consequences.put(action, consequence);
        choiceOfOutcome.put(action, choices.computeIfAbsent(name, first -> action));
      }
    }
    for (Action way : grounding.anything().actions()) {
      String name = Determinisation.ownName(way.name());
      Consequence whole = grounding.consequences().get(name);
      if (whole != null && !whole.gambles().isEmpty()) {
        waysByName.computeIfAbsent(name, first -> new ArrayList<>()).add(way);
      }
    }
  }

  Action choiceOf(Action action) {
    return choiceOfOutcome.getOrDefault(action, action);
  }

  /** Returns nothing for an action that does just what the task says. */
  @Nullable Consequence consequence(Action action) {
    return consequences.get(action);
  }

  @Override
  public List<Successor> outcomes(Action action, StateView before) {
    if (consequence(action) == null) {
      return List.of(new Successor(1, task.apply(action, before)));
    }
    MutableState after = before.mutableCopy();
    List<Successor> outcomes = new ArrayList<>();
    for (Variant way : variants.computeIfAbsent(choiceOf(action), this::variantsOf)) {
      way.consequence().apply(task, before, after);
      outcomes.add(new Successor(way.chance(), after.snapshot()));
    }
    return outcomes;
  }

  @Override
  public void draw(Action action, StateView before, MutableState after, RandomGenerator random) {
    Consequence consequence = consequence(action);
    if (consequence == null) {
      task.apply(action, before, after);
    } else {
      consequence.draw(random).apply(task, before, after);
    }
  }

  @Override
  public List<Action> ways(Action action) {
    return Collections.unmodifiableList(
        waysByName.getOrDefault(Determinisation.ownName(action.name()), List.of()));
  }

  @Override
  public double slip() {
    return physics.chance().slip();
  }

  /** The outcome is not known at the start, so a duration by cost goes by the mean. */
  @Override
  public Timing timing(Action action, StateView state) {
    DoubleSupplier cost =
        () -> {
          Consequence consequence = consequence(action);
          return consequence == null ? action.cost(state) : consequence.meanCost(state);
        };
    return physics.rules().timing(durations.get(action.index()).seconds(cost));
  }

  @Override
  public List<Action> events() {
    return grounding.events();
  }

  @Override
  public Optional<Changes> changes(Interference interference) {
    return ExactChange.of(physics, grounding, this, interference);
  }

  private List<Variant> variantsOf(Action action) {
    Consequence whole = Objects.requireNonNull(consequence(action));
    if (Variant.count(whole) > MOST_OUTCOMES) {
      throw new InexactException(
          Names.quote(action.name())
              + " has more than the limit of "
              + MOST_OUTCOMES
              + " outcomes");
    }
    return Variant.all(whole);
  }
}
