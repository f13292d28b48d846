package dev.replan.planning;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A fact or an action with a parameter: one instance for each target.
 *
 * @param <T> the type of the targets, whose {@code toString} ends each name
 * @param <V> the kind of fact or action
 */
public final class PerTarget<T, V> {
  private final Map<T, V> instances;

  private PerTarget(Map<T, V> instances) {
    this.instances = instances;
  }

  static <T, V> PerTarget<T, V> declare(Collection<T> targets, Function<T, V> declaration) {
    Map<T, V> instances = new LinkedHashMap<>();
    for (T target : targets) {
      instances.put(target, declaration.apply(target));
    }
    return new PerTarget<>(instances);
  }

  /** Returns the instance for one of the {@link #targets()}. */
  public V of(T target) {
    V instance = instances.get(target);
    if (instance == null) {
      throw new IllegalArgumentException(target + " is not among the targets " + targets());
    }
    return instance;
  }

  public List<T> targets() {
    return List.copyOf(instances.keySet());
  }

  /** Returns the instances in the order of their targets. */
  public List<V> all() {
    return List.copyOf(instances.values());
  }
}
