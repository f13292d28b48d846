package dev.replan.pddl.validate;

import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of atoms that can also say which objects would complete a half-bound one. */
final class TrueAtoms {
  /** The atoms of a predicate that have an object at a position. */
  private record Shelf(Signature predicate, int position, int object) {
    static Shelf whole(Signature predicate) {
      return new Shelf(predicate, -1, Term.UNBOUND);
    }

    // Written out, because Java links a record's own at first use, which slows a cold start.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Shelf that
          && predicate.equals(that.predicate)
          && position == that.position
          && object == that.object;
    }

    @Override
    public int hashCode() {
      return 31 * (31 * predicate.hashCode() + position) + object;
    }
  }

  private final Set<GroundAtom> atoms = new HashSet<>();
  private final Map<Shelf, Set<GroundAtom>> shelves = new HashMap<>();

  boolean contains(GroundAtom atom) {
    return atoms.contains(atom);
  }

  Set<GroundAtom> copy() {
    return Set.copyOf(atoms);
  }

  void add(GroundAtom atom) {
    if (atoms.add(atom)) {
      shelvesOf(atom).forEach(shelf -> on(shelf).add(atom));
    }
  }

  void remove(GroundAtom atom) {
    if (atoms.remove(atom)) {
      shelvesOf(atom).forEach(shelf -> on(shelf).remove(atom));
    }
  }

  /** Returns at least the objects at a position of the true atoms that fit the bound terms. */
  BitSet objectsAt(int position, Atom pattern, int[] binding) {
    Set<GroundAtom> fewest = on(Shelf.whole(pattern.signature()));
    for (int i = 0; i < pattern.terms().size(); i++) {
      int object = pattern.terms().get(i).value(binding);
      if (object != Term.UNBOUND) {
        Set<GroundAtom> fitting = on(new Shelf(pattern.signature(), i, object));
        fewest = fitting.size() < fewest.size() ? fitting : fewest;
      }
    }
    BitSet objects = new BitSet();
    fewest.forEach(atom -> objects.set(atom.objects().get(position)));
    return objects;
  }

  private Set<GroundAtom> on(Shelf shelf) {
    return shelves.computeIfAbsent(shelf, key -> new HashSet<>());
  }

  private static List<Shelf> shelvesOf(GroundAtom atom) {
    Signature predicate = atom.signature();
    return IntStream.range(-1, predicate.arity())
        .mapToObj(
            i -> i < 0 ? Shelf.whole(predicate) : new Shelf(predicate, i, atom.objects().get(i)))
        .toList();
  }
}
