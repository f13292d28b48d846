package dev.replan.planning.search.engine;

import dev.replan.planning.Answer;
import dev.replan.planning.StateView;
import java.util.Optional;

/** A reusable search that can stop at the end of a slice and go on in the next. */
public interface Resumable {
  /** Drops any search under way and begins one from a copy of this state. */
  void start(StateView from);

  /** Searches on. Call again only after a {@linkplain Slice#isPause pause}. Effort adds up. */
  Answer resume(Slice slice);

  /** Returns the best plan that a paused search holds, for a caller that can wait no longer. */
  default Optional<Answer.Solved> settle() {
    return Optional.empty();
  }

  /** Drops any search under way, and gives its memory back. */
  default void cancel() {}
}
