package dev.replan.planning.agent;

import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.search.space.ConditionAnalysis;
import java.util.List;

/** Notices when any of some facts differs from a marked state, or code changes its answer there. */
final class Watch {
  private static final byte THREW = -1;

  private final List<Fact> facts;
  private final List<Condition> code;
  private final MutableState marked;
  private final byte[] answers;

  Watch(List<Fact> facts, List<Condition> code, StateView state) {
    this.facts = facts;
    this.code = code;
    this.marked = state.mutableCopy();
    this.answers = new byte[code.size()];
  }

  /** Returns the procedural conditions among the leaves of some conditions. */
  static List<Condition> codeIn(List<Condition> conditions) {
    return conditions.stream()
        .flatMap(condition -> ConditionAnalysis.leaves(condition).stream())
        .filter(leaf -> leaf instanceof Condition.Procedural)
        .distinct()
        .toList();
  }

  void mark(StateView state) {
    marked.load(state);
    for (int i = 0; i < answers.length; i++) {
      answers[i] = ask(i);
    }
  }

  /** Takes the mark of a watch on the same things. */
  void copy(Watch other) {
    marked.load(other.marked);
    System.arraycopy(other.answers, 0, answers, 0, answers.length);
  }

  StateView marked() {
    return marked;
  }

  boolean seesChange(StateView state) {
    if (differ(facts, state, marked)) {
      return true;
    }
    for (int i = 0; i < answers.length; i++) {
      if (answers[i] != ask(i)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether two states differ in any of some facts. */
  static boolean differ(List<Fact> facts, StateView one, StateView other) {
    if (one.sameAs(other)) {
      return false;
    }
    for (int i = 0; i < facts.size(); i++) {
      if (one.value(facts.get(i)) != other.value(facts.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** The code may count on the conditions written before it, so to throw here is no fault. */
  private byte ask(int index) {
    try {
      return (byte) (code.get(index).holds(marked) ? 1 : 0);
    } catch (RuntimeException unguarded) {
      return THREW;
    }
  }

  void transfer(Archive archive) {
    marked.load(archive.state(marked));
    for (int i = 0; i < answers.length; i++) {
      answers[i] = (byte) archive.integer(answers[i]);
    }
  }
}
