package dev.replan.adapters.program;

/** Everything that an entry under {@code planners:} says about a program. */
record ProgramDefinition(
    String name,
    String description,
    Command command,
    Dialect dialect,
    Classifier classifier,
    LimitSettings limits) {
  ProgramDefinition withLimits(LimitSettings other) {
    return new ProgramDefinition(name, description, command, dialect, classifier, other);
  }
}
