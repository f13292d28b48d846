package dev.replan.planning.agent;

import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import java.util.Collection;

/** Notices when any of some facts differs from a marked state. */
final class Watch {
  private final Fact[] facts;
  private final MutableState marked;

  Watch(Collection<Fact> facts, StateView state) {
    this.facts = facts.toArray(Fact[]::new);
    this.marked = state.mutableCopy();
  }

  void mark(StateView state) {
    marked.load(state);
  }

  StateView marked() {
    return marked;
  }

  boolean seesChange(StateView state) {
    if (state.sameAs(marked)) {
      return false;
    }
    for (Fact fact : facts) {
      if (state.value(fact) != marked.value(fact)) {
        return true;
      }
    }
    return false;
  }
}
