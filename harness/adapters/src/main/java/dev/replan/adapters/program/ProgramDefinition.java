package dev.replan.adapters.program;

/**
 * Everything that an entry under {@code planners:} says about a program.
 *
 * @param alive whether one process answers many calls
 * @param lifted whether it gets the user's own domain in a world that has one
 */
record ProgramDefinition(
    String name,
    String description,
    Command command,
    Dialect dialect,
    Classifier classifier,
    LimitSettings limits,
    boolean alive,
    boolean lifted) {
  ProgramDefinition withLimits(LimitSettings other) {
    return new ProgramDefinition(
        name, description, command, dialect, classifier, other, alive, lifted);
  }

  ProgramDefinition withLifted(boolean other) {
    return new ProgramDefinition(
        name, description, command, dialect, classifier, limits, alive, other);
  }
}
