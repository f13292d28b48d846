package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;
import dev.replan.planning.search.ints.SortedInts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

/**
 * The atoms that every relaxed plan from a state makes true (Keyder, Richter and Helmert 2010). An
 * operator's landmarks are those of all that it needs; an atom's are itself and those that all of
 * its operators share.
 */
public final class Landmarks {
  private static final int[] UNREACHED = {};

  private final Relaxation relaxation;
  private final Rows users;

  /** For each atom, its landmarks so far in rising order. They only shrink once it is reached. */
  private final int[][] labels;

  private final boolean[] queued;
  private final Queue<Integer> queue = new ArrayDeque<>();
  private final Meter meter;
  private final IntList shared = new IntList();

  /** The count of changes when an atom's label last changed, and when an operator passed it on. */
  private final int[] changedAt;

  private final int[] passedAt;
  private int changes;
  private long bytes;

  /**
   * A landmark of the goal.
   *
   * @param isGoal whether it has to hold at the end
   * @param enables the landmarks, by position, that need it at the moment they first become true
   */
  public record Landmark(int atom, boolean isGoal, IntList enables) {}

  /** Begins to look for the landmarks of a state. */
  Landmarks(Relaxation relaxation, long[] state, Meter meter) {
    this.meter = meter;
    this.relaxation = relaxation;
    users = relaxation.needs.inverse(relaxation.atoms);
    labels = new int[relaxation.atoms][];
    Arrays.fill(labels, UNREACHED);
    queued = new boolean[relaxation.atoms];
    changedAt = new int[relaxation.atoms];
    passedAt = new int[relaxation.operators()];
    long[] trueAtoms = relaxation.newAtomSet();
    relaxation.atomsOf(state, trueAtoms);
    for (int atom = 0; atom < relaxation.atoms; atom++) {
      if (Bits.get(trueAtoms, atom)) {
        relabel(atom, new int[] {atom});
      }
    }
  }

  boolean isDone() {
    return queue.isEmpty();
  }

  /** Passes one atom's landmarks on to the atoms that follow from it. */
  void propagate() {
    int atom = queue.remove();
    queued[atom] = false;
    Rows adds = relaxation.adds;
    meter.charge(20 + 8L * users.length(atom));
    for (int i = users.start[atom]; i < users.start[atom + 1]; i++) {
      int operator = users.items[i];
      if (passedAt[operator] < changedAt[atom] && isReached(operator)) {
        passedAt[operator] = changes;
        for (int j = adds.start[operator]; j < adds.start[operator + 1]; j++) {
          narrow(adds.items[j], operator);
        }
      }
    }
  }

  long bytes() {
    return bytes;
  }

  private boolean isReached(int operator) {
    Rows needs = relaxation.needs;
    for (int i = needs.start[operator]; i < needs.start[operator + 1]; i++) {
      if (labels[needs.items[i]].length == 0) {
        return false;
      }
    }
    return true;
  }

  private boolean hasLandmark(int operator, int landmark) {
    Rows needs = relaxation.needs;
    for (int i = needs.start[operator]; i < needs.start[operator + 1]; i++) {
      meter.charge(8);
      if (Arrays.binarySearch(labels[needs.items[i]], landmark) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Keeps those landmarks of an atom that one more of its operators shares. */
  private void narrow(int atom, int operator) {
    int[] old = labels[atom];
    if (old.length == 0) {
      int[] label = {atom};
      for (int need : relaxation.needs.row(operator)) {
        label = SortedInts.union(label, labels[need]);
        meter.charge(25 + 3L * label.length);
      }
      relabel(atom, label);
      return;
    }
    shared.clear();
    for (int landmark : old) {
      if (landmark == atom || hasLandmark(operator, landmark)) {
        shared.add(landmark);
      }
    }
    if (shared.size() < old.length) {
      relabel(atom, shared.toArray());
    }
  }

  private void relabel(int atom, int[] label) {
    bytes += (long) Integer.BYTES * (label.length - labels[atom].length);
    labels[atom] = label;
    changedAt[atom] = ++changes;
    if (!queued[atom]) {
      queued[atom] = true;
      queue.add(atom);
    }
  }

  /** Returns the landmarks that can be seen in a state, once all is propagated. */
  List<Landmark> collect() {
    Rows achievers = relaxation.adds.inverse(relaxation.atoms);
    int[] atoms = Arrays.stream(labels[relaxation.goal]).filter(relaxation::isVisible).toArray();
    int[] goals = sharedNeeds(relaxation.goal, achievers);
    List<Landmark> landmarks = new ArrayList<>();
    for (int atom : atoms) {
      landmarks.add(new Landmark(atom, Arrays.binarySearch(goals, atom) >= 0, new IntList()));
    }
    for (int later = 0; later < atoms.length; later++) {
      for (int need : sharedNeeds(atoms[later], achievers)) {
        int earlier = Arrays.binarySearch(atoms, need);
        if (earlier >= 0) {
          landmarks.get(earlier).enables().add(later);
        }
      }
    }
    return landmarks;
  }

  /** Returns what is needed by every operator that can be the first to add an atom. */
  private int[] sharedNeeds(int atom, Rows achievers) {
    int[] common = null;
    for (int operator : achievers.row(atom)) {
      if (isReached(operator) && !hasLandmark(operator, atom)) {
        int[] needs = relaxation.needs.row(operator);
        Arrays.sort(needs);
        common = common == null ? needs : SortedInts.intersection(common, needs);
        if (common.length == 0) {
          break;
        }
      }
    }
    return common == null ? UNREACHED : common;
  }
}
