package dev.replan.worlds.optimal;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.StateView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the actions that apply without testing all: each is filed under a flag that it needs. */
final class ChoiceIndex {

  private final List<Action> unfiled = new ArrayList<>();
  private final BoolFact[] flags;
  private final List<List<Action>> byFlagNumber;

  ChoiceIndex(List<Action> choices) {
    Map<BoolFact, Long> users =
        choices.stream()
            .flatMap(ChoiceIndex::neededFlags)
            .collect(Collectors.groupingBy(flag -> flag, Collectors.counting()));
    Map<BoolFact, List<Action>> byFlag = new LinkedHashMap<>();
    for (Action action : choices) {
      neededFlags(action)
          .min(Comparator.comparing(flag -> users.getOrDefault(flag, 0L)))
          .map(flag -> byFlag.computeIfAbsent(flag, any -> new ArrayList<>()))
          .orElse(unfiled)
          .add(action);
    }
    flags = byFlag.keySet().toArray(BoolFact[]::new);
    byFlagNumber = List.copyOf(byFlag.values());
  }

  /** Returns them in an order that depends on nothing but the state. */
  List<Action> applicable(StateView state) {
    List<Action> found = new ArrayList<>();
    collect(unfiled, state, found);
    for (int i = 0; i < flags.length; i++) {
      if (state.get(flags[i])) {
        collect(byFlagNumber.get(i), state, found);
      }
    }
    return found;
  }

  private static void collect(List<Action> actions, StateView state, List<Action> found) {
    for (Action action : actions) {
      if (action.isApplicable(state)) {
        found.add(action);
      }
    }
  }

  private static Stream<BoolFact> neededFlags(Action action) {
    return action.precondition().conjuncts().stream()
        .flatMap(
            part ->
                part instanceof Comparison test
                        && test.fact() instanceof BoolFact flag
                        && !test.accepts(0)
                    ? Stream.of(flag)
                    : Stream.of());
  }
}
