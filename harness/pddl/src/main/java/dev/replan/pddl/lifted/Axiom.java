package dev.replan.pddl.lifted;

import dev.replan.pddl.lifted.Term.Variable;
import java.util.List;

/** A {@code :derived} rule: the predicate holds of the parameters wherever the body does. */
public record Axiom(Signature predicate, List<Variable> parameters, int slots, Formula body) {
  public Atom head() {
    return new Atom(predicate, List.copyOf(parameters));
  }
}
