package dev.replan.pddl.ground;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.Amount;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.LinearSum;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A ground action that is not yet part of a task. */
final class Instance {
  /** Past this many outcomes, a task has only the likeliest and those next to it. */
  private static final int MOST_OUTCOMES = 256;

  private final String name;
  private final Condition precondition;
  private final Consequence consequence;
  private final boolean isAbridged;
  private final List<Variant> outcomes;

  Instance(String name, Condition precondition, Consequence consequence) {
    this.name = name;
    this.precondition = precondition;
    this.consequence = consequence;
    this.isAbridged = Variant.count(consequence) > MOST_OUTCOMES;
    this.outcomes = consequence.gambles().isEmpty() ? onlyOutcome() : distinctOutcomes();
  }

  String name() {
    return name;
  }

  Consequence consequence() {
    return consequence;
  }

  /** Counts the outcomes that can change a state, as a move from a room to itself cannot. */
  int outcomes() {
    return outcomes.size();
  }

  /** Adds the outcomes from {@code first} up to, and without, {@code end}. */
  void addTo(TaskBuilder builder, int first, int end, Determinisation how) {
    for (int i = first; i < end; i++) {
      Variant outcome = outcomes.get(i);
      ActionBuilder action =
          builder
              .action(Determinisation.name(name, i))
              .requires(precondition)
              .causes(outcome.consequence().effects())
              .updates(outcome.consequence().updates());
      price(action, outcome.consequence().costs(), how.price(outcome.chance()));
    }
  }

  /** A gain counts as no cost; see {@link Task#gain()}. */
  private static void price(ActionBuilder action, List<Amount> costs, double surcharge) {
    LinearSum fixed = LinearSum.of(0);
    List<Amount> varying = new ArrayList<>();
    boolean mayFall = false;
    for (Amount cost : costs) {
      if (cost.isFixed()) {
        fixed = fixed.plus(cost.value());
      } else {
        varying.add(cost);
      }
      mayFall |= !cost.value().isConstant() || cost.value().constant() < 0;
    }
    if (varying.isEmpty()) {
      action.cost(surcharge + Math.min(Double.MAX_VALUE, Math.max(0, fixed.constant())));
    } else if (mayFall) {
      action.costWith(surcharge, costs);
    } else {
      action.costWith(surcharge + fixed.constant(), varying);
    }
  }

  /** An outcome that was left out may delete an atom that each of the listed ones adds again. */
  void addHiddenDeletesTo(TaskBuilder builder) {
    if (isAbridged) {
      builder
          .action(Determinisation.name(name, outcomes.size()))
          .requires(precondition)
          .causes(consequence.possibleEffects().filter(effect -> effect.value() == 0).toList());
    }
  }

  private List<Variant> onlyOutcome() {
    Consequence tidy = tidy(consequence);
    return isUseful(tidy) ? List.of(new Variant(1, tidy)) : List.of();
  }

  private List<Variant> distinctOutcomes() {
    Map<List<Object>, Variant> distinct = new LinkedHashMap<>();
    for (Variant way : isAbridged ? Variant.nearLikeliest(consequence) : Variant.all(consequence)) {
      Consequence tidy = tidy(way.consequence());
      if (isUseful(tidy)) {
        distinct.merge(
            List.of(Set.copyOf(tidy.effects()), tidy.updates(), tidy.costs()),
            new Variant(way.chance(), tidy),
            (one, other) -> new Variant(one.chance() + other.chance(), one.consequence()));
      }
    }
    return distinct.values().stream()
        .sorted(Comparator.comparingDouble(Variant::chance).reversed())
        .toList();
  }

  /** Drops repeats, and the deletes that an add overrules. */
  private static Consequence tidy(Consequence outcome) {
    Set<Effect> effects = new LinkedHashSet<>(outcome.effects());
    List<Effect> kept =
        effects.stream()
            .filter(e -> e.value() != 0 || !effects.contains(((BoolFact) e.fact()).set(true)))
            .toList();
    return new Consequence(kept, outcome.updates(), outcome.costs(), List.of(), List.of());
  }

  private boolean isUseful(Consequence outcome) {
    List<Condition> known = precondition.conjuncts();
    return !precondition.equals(Condition.never())
        && (!outcome.updates().isEmpty()
            || outcome.effects().stream()
                .anyMatch(e -> !known.contains(((BoolFact) e.fact()).is(e.value() == 1))));
  }
}
