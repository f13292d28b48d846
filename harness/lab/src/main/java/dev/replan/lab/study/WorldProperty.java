package dev.replan.lab.study;

import java.util.function.ToDoubleFunction;

/** What can be measured in a world before anything disturbs it, and might say if planning pays. */
public enum WorldProperty {
  CALM_LOSSES("Calm losses", "Share of calm episodes that greedy-action loses", CalmWorld::losses),
  FLAT_STATES(
      "Flat states",
      "Share of the plan's states with no step down the heuristic",
      CalmWorld::flatStates),
  DETOUR("Detour", "Plan length over relaxed-plan length", CalmWorld::detour),
  IRREVERSIBLE(
      "Irreversible",
      "Share of applicable actions that no one action undoes",
      CalmWorld::irreversible),
  STEPS("Steps", "Plan length", CalmWorld::steps);

  private final String title;
  private final String meaning;

  @SuppressWarnings("ImmutableEnumChecker") // These functions hold no state.
  private final ToDoubleFunction<CalmWorld> measure;

  WorldProperty(String title, String meaning, ToDoubleFunction<CalmWorld> measure) {
    this.title = title;
    this.meaning = meaning;
    this.measure = measure;
  }

  public String title() {
    return title;
  }

  public String meaning() {
    return meaning;
  }

  double of(CalmWorld world) {
    return measure.applyAsDouble(world);
  }
}
