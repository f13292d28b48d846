package dev.replan.planning.htn;

import dev.replan.planning.StateView;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A task with several ways to do it, in order of priority. {@link Htn#compound} makes one. */
public final class Compound {
  private final String name;
  private final List<Method> methods;
  private final int[] declared;

  /** A selector's score for the method at each place, of which the lowest goes first. */
  private final @Nullable ToDoubleBiFunction<StateView, Integer> score;

  private final Supplier<List<Compound>> siblings;

  Compound(
      String name,
      List<Method> methods,
      @Nullable ToDoubleBiFunction<StateView, Integer> score,
      Supplier<List<Compound>> siblings) {
    if (methods.isEmpty()) {
      throw new IllegalArgumentException("the compound task " + name + " needs a method");
    }
    this.name = name;
    this.methods = methods;
    this.declared = IntStream.range(0, methods.size()).toArray();
    this.score = score;
    this.siblings = siblings;
  }

  String name() {
    return name;
  }

  List<Method> methods() {
    return methods;
  }

  /** Returns the same task for every argument, if it has a parameter. */
  List<Compound> siblings() {
    return siblings.get();
  }

  /** Returns the places of the methods in the order in which to try them. */
  int[] order(StateView state) {
    if (score == null) {
      return declared;
    }
    double[] scores = new double[declared.length];
    for (int place : declared) {
      scores[place] = score.applyAsDouble(state, place);
      if (Double.isNaN(scores[place])) {
        throw new IllegalStateException(
            "the score that " + name + " gives " + methods.get(place) + " is not a number");
      }
    }
    return Arrays.stream(declared)
        .boxed()
        .sorted(Comparator.comparingDouble(place -> scores[place]))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** Returns the places of the methods that outrank or equal a rank. No target outranks another. */
  int[] orderUpTo(int rank) {
    return score == null ? Arrays.copyOf(declared, rank + 1) : new int[] {-1 - rank};
  }

  /** Returns a method's entry in a {@link TraversalRecord}. */
  int rankOf(int place) {
    return score == null ? place : -1 - place;
  }

  @Override
  public String toString() {
    return name;
  }
}
