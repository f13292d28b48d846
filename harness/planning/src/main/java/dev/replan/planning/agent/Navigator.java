package dev.replan.planning.agent;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A game's way of moving, written once for all actions.
 *
 * @param <B> the game's object for one agent
 * @param <P> a place, or something that has one
 */
public interface Navigator<B, P> {
  double distance(B body, P place);

  /** Moves for one tick, or returns false if there is no way. */
  boolean stepTowards(B body, P place);

  /**
   * Returns the range around a target that is looked up each tick. Without one the action fails.
   */
  default Range<B> within(double reach, BiFunction<B, Blackboard, @Nullable P> target) {
    return new Range<>() {
      @Override
      public boolean contains(B body, Blackboard memory) {
        P place = target.apply(body, memory);
        return place != null && distance(body, place) <= reach;
      }

      @Override
      public boolean approach(B body, Blackboard memory) {
        P place = target.apply(body, memory);
        return place != null && stepTowards(body, place);
      }
    };
  }
}
