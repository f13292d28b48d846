package dev.replan.planning.htn;

import dev.replan.planning.StateView;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/**
 * A compound task with a parameter, named like {@code fell tree 1}. {@link Htn#compound(String,
 * Collection, Function)} makes one. Give it an argument, or let a selector choose one.
 *
 * @param <T> the type of the arguments, whose {@code toString} ends each name
 */
public final class Parameterised<T> {
  private final String name;
  private final Map<T, Compound> instances = new LinkedHashMap<>();

  Parameterised(String name, Collection<T> arguments, Function<T, List<Method>> methods) {
    if (arguments.isEmpty()) {
      throw new IllegalArgumentException("the compound task " + name + " needs an argument");
    }
    this.name = name;
    for (T argument : arguments) {
      List<Method> own = List.copyOf(methods.apply(argument));
      instances.put(argument, new Compound(nameOf(name, argument), own, null, this::all));
    }
  }

  static String nameOf(String task, Object argument) {
    return task + " " + argument;
  }

  /** Returns the task for one argument. */
  public Compound of(T argument) {
    Compound instance = instances.get(argument);
    if (instance == null) {
      throw new IllegalArgumentException(
          argument + " is not among the arguments of " + name + ": " + instances.keySet());
    }
    return instance;
  }

  /**
   * Returns a selector: a task that does this one for the argument with the lowest score, or for
   * the next where that fails. Scores read the simulated state, and ties go to the first declared.
   */
  public Compound selectLowest(String selector, ToDoubleBiFunction<StateView, T> score) {
    List<T> arguments = List.copyOf(instances.keySet());
    List<Method> methods = all().stream().map(task -> Htn.method(task.name()).then(task)).toList();
    return new Compound(
        selector,
        methods,
        (state, place) -> score.applyAsDouble(state, arguments.get(place)),
        List::of);
  }

  /** Returns a selector that tries the highest score first; see {@link #selectLowest}. */
  public Compound selectHighest(String selector, ToDoubleBiFunction<StateView, T> score) {
    return selectLowest(selector, (state, argument) -> -score.applyAsDouble(state, argument));
  }

  private List<Compound> all() {
    return List.copyOf(instances.values());
  }

  @Override
  public String toString() {
    return name;
  }
}
