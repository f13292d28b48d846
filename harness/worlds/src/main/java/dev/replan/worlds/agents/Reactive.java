package dev.replan.worlds.agents;

import dev.replan.worlds.Episode;

/** A world that has a reactive rule, for a planning agent to act on while it has no plan. */
public interface Reactive {
  /** Returns the rule for one episode. It is asked now and then, not before every action. */
  Policy reactiveRule(Episode episode);
}
