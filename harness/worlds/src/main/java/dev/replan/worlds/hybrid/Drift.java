package dev.replan.worlds.hybrid;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Fact;
import dev.replan.planning.StateView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which flags change by themselves, which way and how fast. Each is taken for a two-state Markov
 * chain, and the flags of one predicate share their evidence.
 */
final class Drift {
  // Priors, as so many flips in the time of so many actions. A declared event may be very rare.
  private static final double DECLARED_FLIPS = 0.03;
  private static final double UNDECLARED_FLIPS = 0.2;
  private static final double PRIOR_ACTIONS = 5;

  /** The evidence on how often some flags come to have one value. */
  private static final class Tally {
    double flips;
    double seconds;
  }

  /** A predicate's flags have a tally for each value, apart for those that an event sets. */
  private static final class Family {
    final Map<List<Boolean>, Tally> tallies = new HashMap<>();
    boolean changesUndeclared;
  }

  private final Anatomy anatomy;
  private final Durations durations;
  private final List<BoolFact> flags = new ArrayList<>();
  private final Family[] familyOfFact;
  private final Tally[] tallyOfLiteral;
  private boolean isMeddledWith;
  private int discoveries;

  Drift(Anatomy anatomy, Durations durations) {
    this.anatomy = anatomy;
    this.durations = durations;
    List<Fact> facts = anatomy.task.facts();
    this.familyOfFact = new Family[facts.size()];
    this.tallyOfLiteral = new Tally[2 * facts.size()];
    Map<String, Family> families = new HashMap<>();
    for (Fact fact : facts) {
      Family family = families.computeIfAbsent(Anatomy.family(fact.name()), name -> new Family());
      familyOfFact[fact.index()] = family;
      for (boolean value : List.of(false, true)) {
        tallyOfLiteral[Anatomy.literal(fact, value)] =
            family.tallies.computeIfAbsent(
                List.of(value, anatomy.eventMakes(fact, value)), key -> new Tally());
      }
      if (fact instanceof BoolFact flag && !flag.isDerived()) {
        flags.add(flag);
      }
    }
  }

  List<BoolFact> flags() {
    return flags;
  }

  /**
   * Takes in how the flags are after some seconds, and how they were before.
   *
   * @param own the facts that the agent's action may have changed meanwhile
   */
  void observe(StateView before, StateView after, BitSet own, double seconds) {
    for (BoolFact flag : flags) {
      if (!own.get(flag.index())) {
        boolean other = !before.get(flag);
        Tally tally = tallyOfLiteral[Anatomy.literal(flag, other)];
        tally.seconds += seconds;
        if (after.get(flag) == other) {
          tally.flips++;
          noteFlip(flag, other);
        }
      }
    }
  }

  /** Counts the times that the answers of {@link #canWaitFor} have changed. */
  int discoveries() {
    return discoveries;
  }

  /** Says whether a flag has changed in a way that only the agent's own actions explain. */
  boolean isMeddledWith() {
    return isMeddledWith;
  }

  boolean moves(Fact flag) {
    return familyOfFact[flag.index()].changesUndeclared
        || anatomy.eventMakes(flag, true)
        || anatomy.eventMakes(flag, false);
  }

  /** Returns how often a second a flag with the other value comes to have this one. */
  double rate(Fact flag, boolean value) {
    boolean isDeclared = anatomy.eventMakes(flag, value);
    if (!isDeclared && !familyOfFact[flag.index()].changesUndeclared) {
      return 0;
    }
    Tally tally = tallyOfLiteral[Anatomy.literal(flag, value)];
    return (tally.flips + (isDeclared ? DECLARED_FLIPS : UNDECLARED_FLIPS))
        / (tally.seconds + PRIOR_ACTIONS * durations.usual());
  }

  /** Returns the chance that a flag has a value some seconds after it had, or lacked, it. */
  double chance(Fact flag, boolean value, boolean had, double seconds) {
    double coming = rate(flag, value);
    double changing = coming + rate(flag, !value);
    if (changing == 0) {
      return had ? 1 : 0;
    }
    double share = coming / changing;
    return share + ((had ? 1 : 0) - share) * StrictMath.exp(-changing * seconds);
  }

  /** Returns the share of the time for which a test holds in the long run. */
  double usualChance(Comparison test) {
    return chance(test.fact(), test.value() == 1, false, Double.POSITIVE_INFINITY);
  }

  /**
   * Says whether a flag may come to have a value while the agent does nothing for it. Someone who
   * performs the agent's own actions needs their preconditions too, and is not waited for.
   */
  boolean canWaitFor(Fact flag, boolean value) {
    if (anatomy.isTied(flag)) {
      return false;
    }
    return anatomy.comesUnasked(flag, value)
        || (familyOfFact[flag.index()].changesUndeclared
            && !(isMeddledWith
                && (anatomy.agentMakes(flag, true) || anatomy.agentMakes(flag, false))));
  }

  private void noteFlip(BoolFact flag, boolean value) {
    if (anatomy.eventMakes(flag, value)) {
      return;
    }
    Family family = familyOfFact[flag.index()];
    boolean isTied = anatomy.isTied(flag);
    boolean[] before = {canWaitFor(flag, value), isMeddledWith};
    family.changesUndeclared = true;
    isMeddledWith |= isTied;
    discoveries += before[0] != canWaitFor(flag, value) || before[1] != isMeddledWith ? 1 : 0;
  }
}
