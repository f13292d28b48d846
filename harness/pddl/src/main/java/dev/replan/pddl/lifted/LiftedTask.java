package dev.replan.pddl.lifted;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * A domain with one of its problems. Names are in lower case.
 *
 * @param strata the axioms in groups, each of which runs to a fixed point before the next
 * @param values what the problem gives to its functions
 * @param wanted for each optional part of the goal, a predicate without arguments that says whether
 *     it counts
 * @param goalReward what reaching the goal earns; absent if the task has no rewards at all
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
    List<Signature> wanted,
    OptionalDouble goalReward,
    Metric metric,
    List<String> warnings) {

  public LiftedTask withSchemas(List<Schema> others) {
    return new LiftedTask(
        name,
        objects,
        predicates,
        others,
        strata,
        init,
        values,
        goal,
        goalSlots,
        wanted,
        goalReward,
        metric,
        warnings);
  }

  public boolean hasChance() {
    return schemas.stream().anyMatch(schema -> !schema.lotteries().isEmpty());
  }

  public boolean hasEvents() {
    return schemas.stream().anyMatch(Schema::isEvent);
  }

  /** Returns whether a planner that knows only classical PDDL can be handed the files. */
  public boolean isClassical() {
    return !hasChance() && !hasEvents() && goalReward.isEmpty();
  }

  /** Says, a sentence each, what a plan for this task takes for granted. */
  public List<String> assumptions() {
    List<String> sentences = new ArrayList<>();
    if (hasChance()) {
      sentences.add(
          "the domain has chance: a plan counts on each step having the outcome that suits it, so it can reach the goal but may well fail; 'replan run' draws the outcomes");
    }
    if (hasEvents()) {
      sentences.add(
          "the domain has events: a plan counts on none of them happening; 'replan run' lets them happen");
    }
    if (goalReward.isPresent()) {
      sentences.add(
          "the task has rewards: they are no part of a plan's cost; 'replan run' measures them");
    }
    return sentences;
  }

  public List<Axiom> axioms() {
    return strata.stream().flatMap(List::stream).toList();
  }

  /** Returns whether a change is to an action cost that nothing reads, not even a metric. */
  public boolean ignores(Schema.Assignment change) {
    Signature function = change.target().signature();
    return metric.value() instanceof Expression.Steps
        && function.name().equals("total-cost")
        && metric.tallies().contains(function);
  }

  public boolean isDerived(Signature predicate) {
    return strata.stream().flatMap(List::stream).anyMatch(axiom -> axiom.predicate() == predicate);
  }
}
