package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.heuristic.Relaxation;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.heuristic.Relaxer;
import dev.replan.planning.search.heuristic.Settling;
import dev.replan.planning.search.heuristic.Weights;
import dev.replan.planning.search.space.Flags;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The task as it would be with all the luck that the agent knows of: it could pick each outcome,
 * bring about each event, and give each fact a value that is worth waiting for. Where even that
 * leaves the goal out of reach, all hope is gone.
 */
final class HopefulTask {
  /** Its first actions are those of the world's task, at the same positions. */
  final Task task;

  private final List<Effect> helps;
  private final BitSet helped = new BitSet();
  private final Meter meter;
  private final Relaxation relaxation;
  private final RelaxedPlan hope;
  private final long[] words;
  private final List<Comparison> toKeep;

  /** For each action, the choice, event or flip that it stands for. */
  private final List<Action> origins;

  /** The choices by a condition that no luck meets, so that one test rules out many of them. */
  private final Map<Condition, List<Action>> groups = new LinkedHashMap<>();

  HopefulTask(Anatomy anatomy, List<Effect> helps, Meter meter) {
    this.helps = helps;
    this.meter = meter;
    helps.stream()
        .filter(help -> help.fact() instanceof BoolFact)
        .forEach(help -> helped.set(Anatomy.literal(help.fact(), help.value() == 1)));
    List<Action> actions = new ArrayList<>(anatomy.task.actions());
    this.origins = new ArrayList<>(actions);
    Set<String> names = actions.stream().map(Action::name).collect(Collectors.toSet());
    Stream<Action> flips = helps.stream().map(Action::causing);
    for (Action origin :
        Stream.of(anatomy.choices.stream(), anatomy.events.stream(), flips)
            .flatMap(all -> all)
            .toList()) {
      for (Action way : anatomy.ways(origin)) {
        if (!names.contains(way.name())) {
          actions.add(way);
          origins.add(origin);
        }
      }
    }
    this.task = anatomy.task.withActions(actions);
    Flags flags = new Flags(task);
    this.relaxation = Relaxer.relax(task, flags);
    this.hope =
        new RelaxedPlan(relaxation, Weights.uniform(actions.size()), Settling.BREADTH_FIRST, meter);
    this.toKeep =
        task.goal().conjuncts().stream()
            .flatMap(part -> Stream.ofNullable(Anatomy.flagTest(part)))
            .filter(test -> !((BoolFact) test.fact()).isDerived() && !isHelped(test))
            .filter(
                test ->
                    !anatomy.agentMakes(test.fact(), test.value() == 1)
                        && !anatomy.eventMakes(test.fact(), test.value() == 1))
            .toList();
    this.words = new long[flags.words];
    anatomy.choices.forEach(
        choice ->
            groups.computeIfAbsent(keyOf(choice, flags), key -> new ArrayList<>()).add(choice));
    meter.charge(2L * Work.TO_READ_A_PART * anatomy.size());
  }

  List<Effect> helps() {
    return helps;
  }

  Action originOf(int action) {
    return origins.get(action);
  }

  boolean isHelped(Comparison test) {
    return test.fact() instanceof BoolFact
        && helped.get(Anatomy.literal(test.fact(), test.value() == 1));
  }

  /** Says whether a condition holds, but for parts that are worth waiting for. */
  boolean mayHold(Condition condition, StateView state) {
    if (helped.isEmpty()) {
      return condition.holds(state);
    }
    for (Condition part : condition.conjuncts()) {
      if (!part.holds(state) && !(part instanceof Comparison test && isHelped(test))) {
        return false;
      }
    }
    return true;
  }

  /** Returns a state with each flag that is worth waiting for at such a value. */
  State helpedFully(StateView state) {
    MutableState after = state.mutableCopy();
    helps.forEach(help -> after.setValue(help.fact(), help.value()));
    meter.charge(Work.TO_STORE + (long) Work.TO_WATCH_A_FACT * helps.size());
    return after.snapshot();
  }

  /** Lists the choices whose preconditions {@link #mayHold}. */
  List<Action> choices(StateView state) {
    List<Action> found = new ArrayList<>();
    int tests = groups.size();
    for (Map.Entry<Condition, List<Action>> group : groups.entrySet()) {
      if (group.getKey().holds(state)) {
        tests += group.getValue().size();
        for (Action choice : group.getValue()) {
          if (mayHold(choice.precondition(), state)) {
            found.add(choice);
          }
        }
      }
    }
    meter.charge((long) Work.TO_TEST * tests);
    return found;
  }

  /** Says whether the goal is out of reach even if nothing is ever deleted. */
  boolean isHopeless(StateView state) {
    return hasLostAGoal(state) || Double.isInfinite(estimate(hope, state));
  }

  /** Says whether a part of the goal fails that nothing can make hold, such as being alive. */
  boolean hasLostAGoal(StateView state) {
    meter.charge((long) Work.TO_TEST * toKeep.size());
    return toKeep.stream().anyMatch(part -> !part.holds(state));
  }

  /** Makes FF's heuristic with a weight for each action. */
  RelaxedPlan heuristic(int[] weights) {
    meter.charge((long) Work.TO_TEST * (relaxation.operators() + relaxation.atoms));
    return new RelaxedPlan(relaxation, weights, Settling.CHEAPEST_EARLY, meter);
  }

  double estimate(RelaxedPlan heuristic, StateView state) {
    state.copyWords(words, 0);
    meter.startEvaluation();
    return heuristic.estimate(words);
  }

  private Condition keyOf(Action choice, Flags flags) {
    return choice.precondition().conjuncts().stream()
        .filter(part -> flags.requiredBit(part) >= 0 && !isHelped((Comparison) part))
        .max(Comparator.comparingInt(part -> flags.rarity(flags.requiredBit(part))))
        .orElse(Condition.always());
  }
}
