package dev.replan.planning.htn;

import dev.replan.planning.htn.Draft.Frame;
import org.jspecify.annotations.Nullable;

/**
 * A method yet to try, with the point of the search to go back to for it.
 *
 * @param order the places of the task's methods, in the order in which they are tried
 * @param below how many choices were open before this task began
 * @param tied whether all methods before it are those of the branch to outrank
 */
@SuppressWarnings("ArrayRecordComponent") // Choices are never compared.
record Choice(
    Compound compound,
    int[] order,
    int attempt,
    @Nullable Frame parent,
    @Nullable Agenda rest,
    int frameCount,
    int stepCount,
    int below,
    boolean tied) {

  /** The subtasks left to do, as a list that choices share. */
  record Agenda(Subtask first, Frame frame, @Nullable Agenda rest) {}

  Method method() {
    return compound.methods().get(order[attempt]);
  }

  int rank() {
    return compound.rankOf(order[attempt]);
  }

  boolean hasNext() {
    return attempt + 1 < order.length;
  }

  Choice next() {
    return new Choice(
        compound, order, attempt + 1, parent, rest, frameCount, stepCount, below, tied);
  }
}
