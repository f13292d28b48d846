package dev.replan.games.colony;

import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Policy;
import dev.replan.worlds.kit.GameAgent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * Before each action it works out a {@link Worklist}, with whichever tools pay for themselves. It
 * does what is ready where it stands, and otherwise walks to the nearest venue that has such work.
 */
public final class ReactiveVillager extends GameAgent {
  /**
   * What the rule does not see by itself.
   *
   * @param trip see {@link Worklist}
   * @param revisit the seconds by which a venue seems farther if the villager must come back to it
   */
  record Habits(double trip, double revisit) {}

  /** These were the fastest of 12 variants, on other maps than the preset's. */
  private static final Habits TUNED = new Habits(0.3, 4);

  private static final List<List<Ware>> OUTFITS =
      List.of(
          List.of(),
          List.of(Ware.AXE),
          List.of(Ware.PICK),
          List.of(Ware.AXE, Ware.PICK),
          List.of(Ware.PICK, Ware.AXE));

  private final Habits habits;

  public ReactiveVillager() {
    this(TUNED);
  }

  ReactiveVillager(Habits habits) {
    super("villager-reactive", ColonyWorld.class);
    this.habits = habits;
  }

  @Override
  public void run(Episode episode) {
    rule(episode).follow(episode);
  }

  Policy rule(Episode episode) {
    Economy economy = ((ColonyWorld) episode.world()).economy();
    StateView state = episode.state();
    return () ->
        OUTFITS.stream()
            .flatMap(tools -> worklist(tools, economy, state).stream())
            .min(Comparator.comparingDouble(Worklist::seconds))
            .flatMap(list -> next(list.stints(), economy, state))
            .orElse(null);
  }

  private Optional<Worklist> worklist(List<Ware> toolsFirst, Economy economy, StateView state) {
    Optional<Worklist> list = Optional.of(new Worklist(economy, state, habits.trip()));
    for (Ware tool : toolsFirst) {
      list = list.flatMap(sofar -> sofar.providing(1, tool));
    }
    Settlement.Commission order = economy.settlement.order();
    return list.flatMap(sofar -> sofar.providing(order.count, order.ware));
  }

  private Optional<Action> next(List<Worklist.Stint> stints, Economy economy, StateView state) {
    Venue here = state.get(economy.at);
    List<Labour> ready = new ArrayList<>();
    Set<Venue> unfinished = EnumSet.noneOf(Venue.class);
    Map<Ware, Integer> setAside = new EnumMap<>(Ware.class);
    for (Worklist.Stint stint : stints) {
      if (isReady(stint, setAside, economy, state)) {
        ready.add(stint.labour());
      } else {
        unfinished.add(stint.labour().venue());
      }
    }
    ToDoubleFunction<Venue> distance =
        venue ->
            venue == here
                ? 0
                : economy.settlement.walk(here, venue)
                    + (unfinished.contains(venue) ? habits.revisit() : 0);
    return ready.stream()
        .min(Comparator.comparingDouble(labour -> distance.applyAsDouble(labour.venue())))
        .map(
            labour ->
                labour.venue() == here
                    ? economy.action(labour)
                    : economy.walk(here, labour.venue()));
  }

  /** Sets a stint's inputs aside, so that no later stint uses them up. */
  private static boolean isReady(
      Worklist.Stint stint, Map<Ware, Integer> setAside, Economy economy, StateView state) {
    Labour labour = stint.labour();
    Labour.Lot output = labour.output();
    boolean ready =
        labour.tools().stream().allMatch(tool -> economy.has(1, tool).holds(state))
            && state.value(economy.fact(output.ware())) + output.count() <= output.ware().most;
    for (Labour.Lot input : labour.inputs()) {
      int wanted = setAside.merge(input.ware(), stint.times() * input.count(), Integer::sum);
      ready &= state.value(economy.fact(input.ware())) >= Math.min(wanted, input.ware().most);
    }
    return ready;
  }
}
