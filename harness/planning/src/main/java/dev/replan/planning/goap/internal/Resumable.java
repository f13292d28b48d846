package dev.replan.planning.goap.internal;

import dev.replan.planning.Answer;
import dev.replan.planning.StateView;

/** A reusable search that can stop at the end of a slice and go on in the next. */
public interface Resumable {
  /** Drops any search under way and begins one from a copy of this state. */
  void start(StateView from);

  /** Searches on. Call again only after a {@linkplain Slice#isPause pause}. Effort adds up. */
  Answer resume(Slice slice);
}
