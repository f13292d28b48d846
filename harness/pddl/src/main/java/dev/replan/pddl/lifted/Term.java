package dev.replan.pddl.lifted;

import java.util.Arrays;

/**
 * An argument of an atom. Objects are numbered by their place in {@link LiftedTask#objects()}, and
 * a binding is an array that holds an object, or {@link #UNBOUND}, in each variable's slot.
 */
public sealed interface Term {
  int UNBOUND = -1;

  String name();

  int value(int[] binding);

  static int[] emptyBinding(int slots) {
    int[] binding = new int[slots];
    Arrays.fill(binding, UNBOUND);
    return binding;
  }

  /** A named object. */
  record Constant(String name, int object) implements Term {
    @Override
    public int value(int[] binding) {
      return object;
    }
  }

  /** A parameter or a quantified variable. No two in one action, axiom or goal share a slot. */
  record Variable(String name, int slot, Type type) implements Term {
    @Override
    public int value(int[] binding) {
      return binding[slot];
    }
  }
}
