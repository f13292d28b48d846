package dev.replan.lab.catalog;

import dev.replan.config.InputException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** The implementations of Replan's extension interfaces: its own, and those in users' jars. */
public final class Plugins {
  private static final ClassLoader OWN = Plugins.class.getClassLoader();

  private final List<PluginJar> jars;

  private Plugins(List<PluginJar> jars) {
    this.jars = jars;
  }

  /** Returns what is on the class path. */
  public static Plugins builtIn() {
    return new Plugins(List.of());
  }

  /** Adds jars, or folders of classes. They see each other, so some may be mere libraries. */
  public static Plugins with(List<Path> files) {
    if (files.isEmpty()) {
      return builtIn();
    }
    List<Path> distinct = files.stream().map(Path::normalize).distinct().toList();
    // It stays open, because a plugin may load further classes at any time.
    ClassLoader loader =
        new URLClassLoader(distinct.stream().map(PluginJar::url).toArray(URL[]::new), OWN);
    List<PluginJar> jars = distinct.stream().map(file -> PluginJar.open(file, loader)).toList();
    if (jars.stream().noneMatch(PluginJar::extendsReplan)) {
      throw new InputException(
          files.get(0).toString(), "it holds no class that implements Planner, Agent or WorldKind");
    }
    return new Plugins(jars);
  }

  /** Returns the user's jars. */
  public List<Path> jars() {
    return jars.stream().map(PluginJar::file).toList();
  }

  public <T> List<T> all(Class<T> service) {
    List<T> found = new ArrayList<>();
    ServiceLoader.load(service, OWN).forEach(found::add);
    jars.forEach(jar -> found.addAll(jar.instances(service)));
    return List.copyOf(found);
  }
}
