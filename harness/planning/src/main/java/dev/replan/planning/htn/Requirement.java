package dev.replan.planning.htn;

import dev.replan.planning.Condition;

/** A condition for staying in a method, with that method's name. */
public record Requirement(String method, Condition condition) {}
