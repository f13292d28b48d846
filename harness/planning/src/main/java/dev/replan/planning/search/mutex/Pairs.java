package dev.replan.planning.search.mutex;

import dev.replan.planning.search.engine.Meter;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The pairs of literals that may hold together. Fact {@code i} has the literals {@code 2i} for
 * false and {@code 2i + 1} for true, and a set of them stands for the states that have no others.
 */
final class Pairs {
  private final BitSet[] partners;
  private final BitSet singles = new BitSet();
  private final Meter meter;
  private final int workOfARow;

  /** Starts with no pair. */
  Pairs(int facts, Meter meter) {
    this.partners = new BitSet[2 * facts];
    this.meter = meter;
    this.workOfARow = 8 + partners.length / Long.SIZE;
    Arrays.setAll(partners, literal -> new BitSet(partners.length));
  }

  /** Adds each pair of one of some literals with one of the others, and says if any was new. */
  boolean add(BitSet some, BitSet others) {
    boolean grew = false;
    for (int one = some.nextSetBit(0); one >= 0; one = some.nextSetBit(one + 1)) {
      BitSet news = (BitSet) others.clone();
      news.andNot(partners[one]);
      news.clear(one ^ 1);
      partners[one].or(news);
      singles.set(one);
      for (int other = news.nextSetBit(0); other >= 0; other = news.nextSetBit(other + 1)) {
        partners[other].set(one);
        meter.charge(4);
        grew = true;
      }
      meter.charge(3L * workOfARow);
    }
    return grew;
  }

  /** Drops the pairs that others lack. */
  void retain(Pairs others) {
    for (int literal = 0; literal < partners.length; literal++) {
      partners[literal].and(others.partners[literal]);
      singles.set(literal, partners[literal].get(literal));
    }
    meter.charge((long) workOfARow * partners.length);
  }

  /**
   * Takes out of a set each literal that cannot go with one that is certain, because it is the only
   * one of its fact. Returns false if some fact is then left without a value.
   */
  boolean narrow(BitSet possible) {
    BitSet certain = new BitSet(partners.length);
    possible.and(singles);
    for (boolean again = true; again; ) {
      again = false;
      meter.charge(partners.length);
      for (int literal = 0; literal < partners.length; literal += 2) {
        boolean mayBeTrue = possible.get(literal + 1);
        if (!mayBeTrue && !possible.get(literal)) {
          return false;
        }
        int only = mayBeTrue ? literal + 1 : literal;
        if (!possible.get(only ^ 1) && !certain.get(only)) {
          certain.set(only);
          possible.and(partners[only]);
          meter.charge(workOfARow);
          again = true;
        }
      }
    }
    return true;
  }
}
