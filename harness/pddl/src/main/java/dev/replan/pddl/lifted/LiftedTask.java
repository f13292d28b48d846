package dev.replan.pddl.lifted;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A domain with one of its problems. Names are in lower case.
 *
 * @param strata the axioms in groups, each of which runs to a fixed point before the next
 * @param values what the problem gives to its functions
 * @param hasMetric whether the problem minimises the total cost; if not, every action costs 1
 * @param initialCost what the total cost is before the first step
 * @param warnings what was odd about the files, each with its place
 */
public record LiftedTask(
    String name,
    List<String> objects,
    List<Signature> predicates,
    List<Schema> schemas,
    List<List<Axiom>> strata,
    Set<GroundAtom> init,
    Map<GroundAtom, Double> values,
    Formula goal,
    int goalSlots,
    boolean hasMetric,
    double initialCost,
    List<String> warnings) {

  public List<Axiom> axioms() {
    return strata.stream().flatMap(List::stream).toList();
  }

  /**
   * Returns what a cost comes to under a binding, or nothing if the problem leaves it undefined.
   */
  public Optional<Double> amount(Schema.Cost cost, int[] binding) {
    return cost instanceof Schema.Cost.Lookup lookup
        ? Optional.ofNullable(values.get(lookup.function().ground(binding)))
        : Optional.of(((Schema.Cost.Fixed) cost).amount());
  }

  public boolean isDerived(Signature predicate) {
    return strata.stream().flatMap(List::stream).anyMatch(axiom -> axiom.predicate() == predicate);
  }
}
