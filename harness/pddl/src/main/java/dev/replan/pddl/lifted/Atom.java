package dev.replan.pddl.lifted;

import java.util.List;

/** A predicate or a function, applied to terms. */
public record Atom(Signature signature, List<Term> terms) {
  /** Returns this atom under a binding of all its variables. */
  public GroundAtom ground(int[] binding) {
    Integer[] objects = new Integer[terms.size()];
    for (int i = 0; i < objects.length; i++) {
      objects[i] = terms.get(i).value(binding);
    }
    return new GroundAtom(signature, List.of(objects));
  }
}
