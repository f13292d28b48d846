package dev.replan.lab.internal.catalog;

import java.util.List;
import java.util.ServiceLoader;

/** The implementations of Replan's extension interfaces. */
public final class Plugins {
  private final ClassLoader loader;

  private Plugins(ClassLoader loader) {
    this.loader = loader;
  }

  /** Returns what is on the class path. */
  public static Plugins builtIn() {
    return new Plugins(Plugins.class.getClassLoader());
  }

  public <T> List<T> all(Class<T> service) {
    return ServiceLoader.load(service, loader).stream().map(ServiceLoader.Provider::get).toList();
  }
}
