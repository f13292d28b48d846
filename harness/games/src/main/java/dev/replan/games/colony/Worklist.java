package dev.replan.games.colony;

import dev.replan.planning.StateView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The script's bill of materials: the work that an order comes down to, each piece after those that
 * supply it. For each missing ware it takes the way that adds the least time, and never looks back.
 */
final class Worklist {
  /** A piece of work, and how often it is to be done. */
  record Stint(Labour labour, int times) {}

  private final Economy economy;
  private final StateView state;
  private final double trip;
  private final List<Stint> stints;

  /** What will be left over, by the ware's place in {@link Ware#ALL}. */
  private final int[] spare;

  private final Set<Venue> venues;
  private double seconds;

  /**
   * Starts an empty list.
   *
   * @param trip what a further venue adds to the estimate, as a multiple of the walk there from
   *     home
   */
  Worklist(Economy economy, StateView state, double trip) {
    this.economy = economy;
    this.state = state;
    this.trip = trip;
    this.stints = new ArrayList<>();
    this.spare = Ware.ALL.stream().mapToInt(ware -> state.value(economy.fact(ware))).toArray();
    this.venues = EnumSet.noneOf(Venue.class);
  }

  private Worklist(Worklist other) {
    this.economy = other.economy;
    this.state = other.state;
    this.trip = other.trip;
    this.stints = new ArrayList<>(other.stints);
    this.spare = other.spare.clone();
    this.venues = EnumSet.copyOf(other.venues);
    this.seconds = other.seconds;
  }

  List<Stint> stints() {
    return stints;
  }

  double seconds() {
    return seconds;
  }

  /** Returns this list with the work that leaves so many of a ware spare, if any can. */
  Optional<Worklist> providing(int count, Ware ware) {
    return providing(count, ware, EnumSet.noneOf(Ware.class));
  }

  /** No ware is made for its own sake: {@code sought} holds those that this one is to go into. */
  private Optional<Worklist> providing(int count, Ware ware, Set<Ware> sought) {
    if (sought.contains(ware)) {
      return Optional.empty();
    }
    int missing = count - spare[index(ware)];
    if (missing <= 0) {
      return Optional.of(this);
    }
    Set<Ware> deeper = EnumSet.of(ware);
    deeper.addAll(sought);
    return economy.labours.stream()
        .filter(labour -> labour.output().ware() == ware && economy.isOpen(labour.venue(), state))
        .flatMap(
            labour ->
                Stream.of(
                    with(labour, missing, deeper),
                    tradingSpare(labour, missing, sought)
                        .flatMap(rest -> rest.providing(count, ware, sought))))
        .flatMap(Optional::stream)
        .min(Comparator.comparingDouble(Worklist::seconds));
  }

  /** Trades all that is spare, where that brings only a part of what is missing. */
  private Optional<Worklist> tradingSpare(Labour labour, int missing, Set<Ware> sought) {
    if (labour.venue() != Venue.MARKET || sought.contains(labour.inputs().get(0).ware())) {
      return Optional.empty();
    }
    Labour.Lot price = labour.inputs().get(0);
    int times = spare[index(price.ware())] / price.count();
    return times > 0 && times * labour.output().count() < missing
        ? Optional.of(
            new Worklist(this).adjust(price.ware(), -times * price.count()).append(labour, times))
        : Optional.empty();
  }

  private Optional<Worklist> with(Labour labour, int missing, Set<Ware> sought) {
    int times = (missing + labour.output().count() - 1) / labour.output().count();
    Optional<Worklist> list = Optional.of(new Worklist(this));
    for (Ware tool : labour.tools()) {
      list = list.flatMap(sofar -> sofar.providing(1, tool, sought));
    }
    for (Labour.Lot input : labour.inputs()) {
      int count = times * input.count();
      list =
          list.flatMap(sofar -> sofar.providing(count, input.ware(), sought))
              .map(sofar -> sofar.adjust(input.ware(), -count));
    }
    return list.map(sofar -> sofar.append(labour, times));
  }

  private Worklist append(Labour labour, int times) {
    stints.add(new Stint(labour, times));
    seconds += times * labour.seconds();
    if (venues.add(labour.venue())) {
      seconds += trip * economy.settlement.walk(Venue.HOME, labour.venue());
    }
    return adjust(labour.output().ware(), times * labour.output().count());
  }

  private Worklist adjust(Ware ware, int amount) {
    spare[index(ware)] += amount;
    return this;
  }

  private static int index(Ware ware) {
    return Ware.ALL.indexOf(ware);
  }
}
