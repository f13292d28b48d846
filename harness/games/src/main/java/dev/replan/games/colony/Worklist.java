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
 * The script's bill of materials: the jobs that an order comes down to, each after those that
 * supply it. For each missing ware it takes the job that adds the least time, and never looks back.
 */
final class Worklist {
  /** A job, and how often it is to be done. */
  record Batch(Job job, int times) {}

  private final Economy economy;
  private final StateView state;
  private final double trip;
  private final List<Batch> batches;

  /** What will be left over, by the ware's place in {@link Ware#ALL}. */
  private final int[] spare;

  private final Set<Site> sites;
  private double seconds;

  /**
   * Starts an empty list.
   *
   * @param trip what a further site adds to the estimate, as a multiple of the walk there from home
   */
  Worklist(Economy economy, StateView state, double trip) {
    this.economy = economy;
    this.state = state;
    this.trip = trip;
    this.batches = new ArrayList<>();
    this.spare = Ware.ALL.stream().mapToInt(ware -> state.value(economy.fact(ware))).toArray();
    this.sites = EnumSet.noneOf(Site.class);
  }

  private Worklist(Worklist other) {
    this.economy = other.economy;
    this.state = other.state;
    this.trip = other.trip;
    this.batches = new ArrayList<>(other.batches);
    this.spare = other.spare.clone();
    this.sites = EnumSet.copyOf(other.sites);
    this.seconds = other.seconds;
  }

  List<Batch> batches() {
    return batches;
  }

  double seconds() {
    return seconds;
  }

  /** Returns this list with the jobs that leave so many of a ware spare, if there are such jobs. */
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
    return economy.jobs.stream()
        .filter(job -> job.output().ware() == ware && economy.isOpen(job.site(), state))
        .flatMap(
            job ->
                Stream.of(
                    with(job, missing, deeper),
                    tradingSpare(job, missing, sought)
                        .flatMap(rest -> rest.providing(count, ware, sought))))
        .flatMap(Optional::stream)
        .min(Comparator.comparingDouble(Worklist::seconds));
  }

  /** Trades all that is spare, where that brings only a part of what is missing. */
  private Optional<Worklist> tradingSpare(Job job, int missing, Set<Ware> sought) {
    if (job.site() != Site.MARKET || sought.contains(job.inputs().get(0).ware())) {
      return Optional.empty();
    }
    Job.Lot price = job.inputs().get(0);
    int times = spare[index(price.ware())] / price.count();
    return times > 0 && times * job.output().count() < missing
        ? Optional.of(
            new Worklist(this).adjust(price.ware(), -times * price.count()).append(job, times))
        : Optional.empty();
  }

  private Optional<Worklist> with(Job job, int missing, Set<Ware> sought) {
    int times = (missing + job.output().count() - 1) / job.output().count();
    Optional<Worklist> list = Optional.of(new Worklist(this));
    for (Ware tool : job.tools()) {
      list = list.flatMap(sofar -> sofar.providing(1, tool, sought));
    }
    for (Job.Lot input : job.inputs()) {
      int count = times * input.count();
      list =
          list.flatMap(sofar -> sofar.providing(count, input.ware(), sought))
              .map(sofar -> sofar.adjust(input.ware(), -count));
    }
    return list.map(sofar -> sofar.append(job, times));
  }

  private Worklist append(Job job, int times) {
    batches.add(new Batch(job, times));
    seconds += times * job.seconds();
    if (sites.add(job.site())) {
      seconds += trip * economy.settlement.walk(Site.HOME, job.site());
    }
    return adjust(job.output().ware(), times * job.output().count());
  }

  private Worklist adjust(Ware ware, int amount) {
    spare[index(ware)] += amount;
    return this;
  }

  private static int index(Ware ware) {
    return Ware.ALL.indexOf(ware);
  }
}
