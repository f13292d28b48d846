package dev.replan.games.colony;

import dev.replan.planning.Action;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.kit.ChangeStream;
import dev.replan.worlds.kit.Gaps;
import dev.replan.worlds.kit.Selection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A colony during an episode. Interference touches each source, each good and each tool. */
final class ColonySimulation implements Simulation {
  private static final Measure WALKING =
      new Measure("walking", "s", "time spent on finished walks");
  private static final Measure TRADES = Measure.of("trades", "purchases and sales at the market");
  private static final Measure STOLEN = Measure.of("stolen", "goods and gold lost to thieves");
  private static final Measure BROKEN = Measure.of("broken", "tools that broke");

  static final List<Measure> MEASURES = List.of(WALKING, TRADES, STOLEN, BROKEN);

  private static final List<Ware> AT_RISK =
      Stream.concat(Ware.GOODS.stream(), Ware.TOOLS.stream()).toList();

  private final Economy economy;
  private final ChangeStream changes;
  private final MutableState state;
  private final Set<Ware> broken = EnumSet.noneOf(Ware.class);
  private final Map<Measure, Double> tallies = new HashMap<>();

  ColonySimulation(Economy economy, Interference interference, long seed) {
    this.economy = economy;
    this.changes = new ChangeStream(interference, Gaps.EXPONENTIAL, Selection.INDEPENDENT, seed);
    this.state = economy.task.initial().mutableCopy();
  }

  @Override
  public StateView state() {
    return state;
  }

  @Override
  public double nextChange() {
    return changes.next();
  }

  @Override
  public boolean change() {
    State before = state.snapshot();
    changes.change(Venue.SOURCES.size() + AT_RISK.size(), this::interfere);
    return !state.sameAs(before);
  }

  /** An action is tested as it ends, so work is lost if its tool breaks meanwhile. */
  @Override
  public Timing timing(Action action) {
    return new Timing(action.baseCost(), action.baseCost(), action.baseCost());
  }

  @Override
  public void apply(Action action) {
    state.load(economy.task.apply(action, state));
    Optional<Labour> labour = economy.labour(action);
    if (labour.isEmpty()) {
      count(WALKING, action.baseCost());
    } else if (labour.get().venue() == Venue.MARKET) {
      count(TRADES, 1);
    }
  }

  @Override
  public Status status() {
    return economy.task.goal().holds(state) ? Status.WON : Status.RUNNING;
  }

  @Override
  public double measure(Measure measure) {
    return tallies.getOrDefault(measure, 0.0);
  }

  private boolean interfere(int thing, boolean friendly) {
    if (thing < Venue.SOURCES.size()) {
      state.set(economy.rich.of(Venue.SOURCES.get(thing)), friendly);
      return true;
    }
    Ware ware = AT_RISK.get(thing - Venue.SOURCES.size());
    if (Ware.TOOLS.contains(ware)) {
      breakOrMend(ware, friendly);
    } else {
      stealOrGive(economy.counter(ware), friendly);
    }
    return true;
  }

  private void breakOrMend(Ware tool, boolean friendly) {
    Fact owned = economy.fact(tool);
    if (friendly && broken.remove(tool)) {
      state.setValue(owned, 1);
    } else if (!friendly && state.value(owned) == 1) {
      state.setValue(owned, 0);
      broken.add(tool);
      count(BROKEN, 1);
    }
  }

  private void stealOrGive(IntFact good, boolean friendly) {
    int held = state.get(good);
    state.set(good, friendly ? Math.min(good.max(), held + 1) : held / 2);
    count(STOLEN, Math.max(0, held - state.get(good)));
  }

  private void count(Measure measure, double amount) {
    tallies.merge(measure, amount, Double::sum);
  }
}
