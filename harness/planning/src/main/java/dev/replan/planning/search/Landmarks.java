package dev.replan.planning.search;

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
final class Landmarks {
  private static final int[] UNREACHED = {};

  private final Relaxation relaxation;
  private final Rows users;

  /** For each atom, its landmarks so far in rising order. They only shrink once it is reached. */
  private final int[][] labels;

  private final boolean[] queued;
  private final Queue<Integer> queue = new ArrayDeque<>();
  private long bytes;

  /**
   * A landmark of the goal.
   *
   * @param isGoal whether it has to hold at the end
   * @param enables the landmarks, by position, that need it at the moment they first become true
   */
  record Landmark(int atom, boolean isGoal, IntList enables) {}

  private Landmarks(Relaxation relaxation) {
    this.relaxation = relaxation;
    users = relaxation.needs.inverse(relaxation.atoms);
    labels = new int[relaxation.atoms][];
    Arrays.fill(labels, UNREACHED);
    queued = new boolean[relaxation.atoms];
  }

  /** Returns the landmarks that can be seen in a state, or none if the budget runs out. */
  static List<Landmark> find(Relaxation relaxation, long[] state, Meter meter) {
    Landmarks finder = new Landmarks(relaxation);
    return finder.propagate(state, meter) ? finder.collect() : List.of();
  }

  private boolean propagate(long[] state, Meter meter) {
    long[] trueAtoms = relaxation.newAtomSet();
    relaxation.atomsOf(state, trueAtoms);
    for (int atom = 0; atom < relaxation.atoms; atom++) {
      if (Bits.get(trueAtoms, atom)) {
        narrow(atom, new int[0]);
      }
    }
    while (!queue.isEmpty()) {
      if (meter.check(bytes) != null) {
        return false;
      }
      int atom = queue.remove();
      queued[atom] = false;
      for (int i = users.start[atom]; i < users.start[atom + 1]; i++) {
        int[] label = labelOf(users.items[i]);
        if (label.length > 0) {
          Arrays.stream(relaxation.adds.row(users.items[i])).forEach(add -> narrow(add, label));
        }
      }
    }
    return true;
  }

  private int[] labelOf(int operator) {
    int[] needs = relaxation.needs.row(operator);
    for (int need : needs) {
      if (labels[need].length == 0) {
        return UNREACHED;
      }
    }
    int[] label = UNREACHED;
    for (int need : needs) {
      label = SortedInts.union(label, labels[need]);
    }
    return label;
  }

  private void narrow(int atom, int[] offer) {
    int[] old = labels[atom];
    int[] shared = old.length == 0 ? offer : SortedInts.intersection(old, offer);
    int[] label = SortedInts.union(shared, new int[] {atom});
    if (label.length != old.length) {
      labels[atom] = label;
      bytes += (long) Integer.BYTES * (label.length - old.length);
      if (!queued[atom]) {
        queued[atom] = true;
        queue.add(atom);
      }
    }
  }

  private List<Landmark> collect() {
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
    return Arrays.stream(achievers.row(atom))
        .filter(operator -> canRunBefore(labelOf(operator), atom))
        .mapToObj(operator -> Arrays.stream(relaxation.needs.row(operator)).sorted().toArray())
        .reduce(SortedInts::intersection)
        .orElse(UNREACHED);
  }

  private static boolean canRunBefore(int[] label, int atom) {
    return label.length > 0 && Arrays.binarySearch(label, atom) < 0;
  }
}
