package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.State;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One search of an agent, spread over turns. Its answer counts in the turn that pays for the last
 * evaluation, whenever the work is really done. So a search is saved as its question and what has
 * been paid, and one that finds no room to pause can run to its end without changing the game.
 */
abstract class SlicedSearch {
  /** The evaluations from which a search is lengthy. */
  static final long LENGTHY = 1_000;

  private static final long UNLIMITED = Long.MAX_VALUE;
  private static final int GROWTH = 4;

  /**
   * The work charged for an evaluation until the search ends and the rest falls due. What a slice
   * really took is unknown for a search that has run ahead or been loaded.
   */
  private static final long WORK_ON_ACCOUNT = 50;

  private static final long BYTES_AT_LEAST = 16_384;
  private static final long BYTES_PER_STATE = 96;

  private State from;
  private List<Action> avoided;
  private long paid;

  /** The next power of four times {@link #LENGTHY} that this search is not known to exceed. */
  private long ceiling = LENGTHY;

  private boolean shed;

  private boolean begun;
  private @Nullable Answer answer;
  private @Nullable Throwable thrown;
  private @Nullable PausedMemory memory;

  SlicedSearch(AgentParts parts) {
    this.from = parts.memory().state().snapshot();
    this.avoided = parts.setbacks().avoided();
  }

  abstract void begin(State start, List<Action> barred);

  /** Searches on, and returns the answer or, after a pause, null. */
  abstract @Nullable Answer resume(Budget budget);

  /** Returns the evaluations really made. */
  abstract long made();

  /** Lets go of the search's tables. */
  abstract void cancel();

  /** Returns whether the search has limits so low that it never counts as lengthy. */
  boolean isBounded() {
    return false;
  }

  /**
   * Searches on, and returns the answer or null.
   *
   * @param halved whether to leave half of the turn to other searches
   */
  final @Nullable Answer advance(Turn turn, boolean halved, AgentParts parts) {
    long allowed = turn.evaluationsLeft();
    long nanos = turn.nanosLeft();
    if (halved) {
      allowed = allowed == UNLIMITED ? allowed : (allowed + parts.memory().tick() % 2) / 2;
      nanos = nanos == UNLIMITED ? nanos : nanos / 2;
    }
    long target = allowed >= UNLIMITED - paid ? UNLIMITED - 1 : paid + allowed;
    if (!isBounded()) {
      target = Math.min(target, turn.reach());
    }
    Budget whole = Budget.unlimited().withMemory(turn.whole().bytes());
    if (answer == null && made() <= target) {
      // One evaluation more shows whether the search ends within the target.
      run(whole.withEvaluations(target + 1 - made()).withTime(Duration.ofNanos(nanos)));
    }
    if (answer == null && turn.mayRunAhead() && !findsRoomToPause()) {
      runAhead(whole);
    }
    long reached = Math.max(paid, Math.min(target, made()));
    turn.spend(reached - paid);
    turn.charge(WORK_ON_ACCOUNT * (reached - paid));
    paid = reached;
    while (paid >= ceiling && !isBounded()) {
      ceiling *= GROWTH;
    }
    if (answer == null || made() > target) {
      return null;
    }
    if (thrown != null) {
      parts.mishaps().add(thrown);
    }
    turn.charge(Math.max(0, answer.effort().work() - WORK_ON_ACCOUNT * paid));
    turn.endSearch();
    return answer;
  }

  /** Finishes the search now, since its tables find no room to pause. */
  void runAhead(Budget budget) {
    run(budget);
  }

  /** Returns the answer, which may not count yet, unless it is missing or the game's code threw. */
  final @Nullable Answer peek() {
    return thrown == null ? answer : null;
  }

  /** Ends the search with an answer from elsewhere. */
  final void settle(Answer known) {
    answer = known;
    drop();
  }

  final State from() {
    return from;
  }

  private void run(Budget budget) {
    try {
      if (!begun) {
        begun = true;
        begin(from, avoided);
      }
      answer = resume(budget);
    } catch (OutOfMemoryError full) {
      drop();
      answer = new Answer.GaveUp(Answer.Limit.MEMORY, Effort.NONE);
    } catch (Throwable other) {
      thrown = other;
      answer = new Answer.Failed("the game's code threw " + other, Effort.NONE);
    }
    if (answer != null) {
      drop();
    }
  }

  private boolean findsRoomToPause() {
    if (memory == null) {
      memory = new PausedMemory(this);
    }
    return memory.resize(
        BYTES_AT_LEAST + made() * (BYTES_PER_STATE + 2L * Long.BYTES * from.wordCount()));
  }

  final void drop() {
    cancel();
    if (memory != null) {
      memory.release();
      memory = null;
    }
  }

  /** Returns whether the search is so long that a crowd lets only a few like it go on at once. */
  final boolean isLengthy() {
    return ceiling > LENGTHY;
  }

  final long ceiling() {
    return ceiling;
  }

  final boolean mayAdvance(Turn turn) {
    return ceiling <= turn.reach();
  }

  /** Drops a lengthy search's work. What is left only marks that another has to take its place. */
  final void shed() {
    if (isLengthy()) {
      drop();
      shed = true;
    }
  }

  final boolean isShed() {
    return shed;
  }

  final long paid() {
    return paid;
  }

  /** Takes the place of a search that was shed, if any, and so starts as a lengthy one. */
  final void replace(@Nullable SlicedSearch earlier) {
    ceiling = earlier == null ? ceiling : earlier.ceiling;
  }

  final List<Action> avoided() {
    return avoided;
  }

  void transfer(Archive archive) {
    from = archive.state(from);
    avoided = archive.actions(avoided);
    paid = archive.number(paid);
    ceiling = archive.number(ceiling);
    shed = archive.flag(shed);
  }
}
