package dev.replan.planning.agent;

import java.util.function.Predicate;

/**
 * Where an agent must be to perform an action, and how it gets there. The executor tests it every
 * tick, so an agent follows a target that moves away. {@link Navigator} makes ranges from places.
 *
 * @param <B> the game's object for one agent
 */
public interface Range<B> {
  boolean contains(B body, Blackboard memory);

  /** Moves for one tick. Returning false says that there is no way, and fails the action. */
  boolean approach(B body, Blackboard memory);

  /** Returns a range from two functions of the body, for the two methods of this interface. */
  static <B> Range<B> of(Predicate<? super B> contains, Predicate<? super B> approach) {
    return new Range<>() {
      @Override
      public boolean contains(B body, Blackboard memory) {
        return contains.test(body);
      }

      @Override
      public boolean approach(B body, Blackboard memory) {
        return approach.test(body);
      }
    };
  }

  /** Returns the range of an action that can be performed on the spot. */
  static <B> Range<B> anywhere() {
    return of(body -> true, body -> true);
  }
}
