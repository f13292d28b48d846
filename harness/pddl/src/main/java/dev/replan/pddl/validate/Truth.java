package dev.replan.pddl.validate;

/** Kleene's three truth values. A formula with unbound variables may be none of the usual two. */
enum Truth {
  TRUE,
  FALSE,
  UNKNOWN;

  static Truth of(boolean value) {
    return value ? TRUE : FALSE;
  }
}
