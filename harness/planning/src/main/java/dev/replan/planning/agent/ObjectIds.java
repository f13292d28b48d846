package dev.replan.planning.agent;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a save refers to the game's objects among notes and targets. Strings, booleans, integers,
 * longs and doubles are saved as they are.
 */
public interface ObjectIds {
  String idOf(Object object);

  /** Returns the object of the loaded game that has this id, or null if there is none. */
  @Nullable Object objectOf(String id);

  /** Returns ids from two functions, for the two methods of this interface. */
  static ObjectIds of(Function<Object, String> idOf, Function<String, @Nullable Object> objectOf) {
    return new ObjectIds() {
      @Override
      public String idOf(Object object) {
        return idOf.apply(object);
      }

      @Override
      public @Nullable Object objectOf(String id) {
        return objectOf.apply(id);
      }
    };
  }

  /** Returns the ids of a game that keeps none of its objects in notes or slots. */
  static ObjectIds none() {
    return of(
        object -> {
          throw new IllegalArgumentException(
              "to save " + object + ", a " + object.getClass().getName() + ", pass ObjectIds");
        },
        id -> null);
  }
}
