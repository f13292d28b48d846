package dev.replan.planning.search;

import dev.replan.planning.Task;

/** The views of a task that every search works on. It belongs to one thread. */
record CompiledTask(
    Flags flags, Transitions transitions, Relaxation relaxation, Dominance dominance) {

  /** With {@code optimal}, a state never dominates one from which a plan may be cheaper. */
  static CompiledTask of(Task task, boolean optimal) {
    Flags flags = new Flags(task);
    return new CompiledTask(
        flags,
        new Transitions(task, flags),
        Relaxer.relax(task, flags),
        new Dominance(task, flags, optimal));
  }

  int words() {
    return flags.words;
  }
}
