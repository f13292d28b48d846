package dev.replan.planning.htn;

import java.util.List;

/** A task with several ways to do it, in order of priority. {@link Htn#compound} makes one. */
public final class Compound {
  private final String name;
  private final List<Method> methods;

  Compound(String name, List<Method> methods) {
    if (methods.isEmpty()) {
      throw new IllegalArgumentException("the compound task " + name + " needs a method");
    }
    this.name = name;
    this.methods = methods;
  }

  String name() {
    return name;
  }

  List<Method> methods() {
    return methods;
  }

  @Override
  public String toString() {
    return name;
  }
}
