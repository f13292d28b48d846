package dev.replan.pddl.lifted;

import java.util.List;

/** A declared predicate or function. Each is one object, compared by identity. */
public final class Signature {
  private final String name;
  private final List<Type> parameters;

  public Signature(String name, List<Type> parameters) {
    this.name = name;
    this.parameters = List.copyOf(parameters);
  }

  public String name() {
    return name;
  }

  public List<Type> parameters() {
    return parameters;
  }

  public int arity() {
    return parameters.size();
  }

  @Override
  public String toString() {
    return name;
  }
}
