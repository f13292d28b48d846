package dev.replan.adapters.program;

/** Everything that an entry under {@code planners:} says about a program. */
record Definition(
    String name,
    String description,
    Command command,
    Dialect dialect,
    Classifier classifier,
    LimitSettings limits) {
  Definition withLimits(LimitSettings other) {
    return new Definition(name, description, command, dialect, classifier, other);
  }
}
