package dev.replan.planning.search.greedy;

import dev.replan.planning.search.engine.Algorithm;

/** A greedy search that can tell when it has stopped getting closer. */
public interface Climber extends Algorithm {
  /** Returns the evaluations since the last one that was better than all before it. */
  int fruitless();
}
