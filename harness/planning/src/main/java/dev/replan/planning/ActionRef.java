package dev.replan.planning;

/** An action or its declaration. {@link Task#action(ActionRef)} resolves either by name. */
public sealed interface ActionRef permits Action, ActionBuilder {
  String name();
}
