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
 * The script's bill of materials: the errands that an order comes down to, each after those that
 * supply it. For each missing ware it takes the errand that adds the least time, and never looks back.
 */
final class Worklist {
  /** An errand, and how often it is to be done. */
  record Stint(Errand errand, int times) {}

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
   * @param trip what a further venue adds to the estimate, as a multiple of the walk there from home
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

  /** Returns this list with the errands that leave so many of a ware spare, if there are such errands. */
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
    return economy.errands.stream()
        .filter(errand -> errand.output().ware() == ware && economy.isOpen(errand.venue(), state))
        .flatMap(
            errand ->
                Stream.of(
                    with(errand, missing, deeper),
                    tradingSpare(errand, missing, sought)
                        .flatMap(rest -> rest.providing(count, ware, sought))))
        .flatMap(Optional::stream)
        .min(Comparator.comparingDouble(Worklist::seconds));
  }

  /** Trades all that is spare, where that brings only a part of what is missing. */
  private Optional<Worklist> tradingSpare(Errand errand, int missing, Set<Ware> sought) {
    if (errand.venue() != Venue.MARKET || sought.contains(errand.inputs().get(0).ware())) {
      return Optional.empty();
    }
    Errand.Lot price = errand.inputs().get(0);
    int times = spare[index(price.ware())] / price.count();
    return times > 0 && times * errand.output().count() < missing
        ? Optional.of(
            new Worklist(this).adjust(price.ware(), -times * price.count()).append(errand, times))
        : Optional.empty();
  }

  private Optional<Worklist> with(Errand errand, int missing, Set<Ware> sought) {
    int times = (missing + errand.output().count() - 1) / errand.output().count();
    Optional<Worklist> list = Optional.of(new Worklist(this));
    for (Ware tool : errand.tools()) {
      list = list.flatMap(sofar -> sofar.providing(1, tool, sought));
    }
    for (Errand.Lot input : errand.inputs()) {
      int count = times * input.count();
      list =
          list.flatMap(sofar -> sofar.providing(count, input.ware(), sought))
              .map(sofar -> sofar.adjust(input.ware(), -count));
    }
    return list.map(sofar -> sofar.append(errand, times));
  }

  private Worklist append(Errand errand, int times) {
    stints.add(new Stint(errand, times));
    seconds += times * errand.seconds();
    if (venues.add(errand.venue())) {
      seconds += trip * economy.settlement.walk(Venue.HOME, errand.venue());
    }
    return adjust(errand.output().ware(), times * errand.output().count());
  }

  private Worklist adjust(Ware ware, int amount) {
    spare[index(ware)] += amount;
    return this;
  }

  private static int index(Ware ware) {
    return Ware.ALL.indexOf(ware);
  }
}
