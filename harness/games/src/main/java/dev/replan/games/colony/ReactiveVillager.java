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
 * does what is ready where it stands, and otherwise walks to the nearest site that has such work.
 */
public final class ReactiveVillager extends GameAgent {
  /**
   * What the rule does not see by itself.
   *
   * @param trip see {@link Worklist}
   * @param revisit the seconds by which a site seems farther if the villager must come back to it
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
            .flatMap(list -> next(list.batches(), economy, state))
            .orElse(null);
  }

  private Optional<Worklist> worklist(List<Ware> toolsFirst, Economy economy, StateView state) {
    Optional<Worklist> list = Optional.of(new Worklist(economy, state, habits.trip()));
    for (Ware tool : toolsFirst) {
      list = list.flatMap(sofar -> sofar.providing(1, tool));
    }
    Settlement.Order order = economy.settlement.order();
    return list.flatMap(sofar -> sofar.providing(order.count, order.ware));
  }

  private Optional<Action> next(List<Worklist.Batch> batches, Economy economy, StateView state) {
    Site here = state.get(economy.at);
    List<Job> ready = new ArrayList<>();
    Set<Site> unfinished = EnumSet.noneOf(Site.class);
    Map<Ware, Integer> setAside = new EnumMap<>(Ware.class);
    for (Worklist.Batch batch : batches) {
      if (isReady(batch, setAside, economy, state)) {
        ready.add(batch.job());
      } else {
        unfinished.add(batch.job().site());
      }
    }
    ToDoubleFunction<Site> distance =
        site ->
            site == here
                ? 0
                : economy.settlement.walk(here, site)
                    + (unfinished.contains(site) ? habits.revisit() : 0);
    return ready.stream()
        .min(Comparator.comparingDouble(job -> distance.applyAsDouble(job.site())))
        .map(job -> job.site() == here ? economy.action(job) : economy.walk(here, job.site()));
  }

  /** Sets a batch's inputs aside, so that no later batch uses them up. */
  private static boolean isReady(
      Worklist.Batch batch, Map<Ware, Integer> setAside, Economy economy, StateView state) {
    Job job = batch.job();
    Job.Lot output = job.output();
    boolean ready =
        job.tools().stream().allMatch(tool -> economy.has(1, tool).holds(state))
            && state.value(economy.fact(output.ware())) + output.count() <= output.ware().most;
    for (Job.Lot input : job.inputs()) {
      int wanted = setAside.merge(input.ware(), batch.times() * input.count(), Integer::sum);
      ready &= state.value(economy.fact(input.ware())) >= Math.min(wanted, input.ware().most);
    }
    return ready;
  }
}
