package dev.replan.config;

import dev.replan.planning.Planner;
import java.util.List;

/** Supplies planners that are data, not classes. Found with {@link java.util.ServiceLoader}. */
public interface PlannerSource {
  /** Returns the planners that exist without any setting. */
  List<Planner> presets();

  /** Returns the keys that mark an entry under {@code planners:} as this source's. */
  List<String> keys();

  /** Builds the planner for an entry that has one of {@link #keys()}. */
  Planner define(String name, Setting entry);
}
