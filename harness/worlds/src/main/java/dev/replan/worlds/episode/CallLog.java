package dev.replan.worlds.episode;

import dev.replan.config.Names;
import dev.replan.planning.Answer;
import java.util.ArrayList;
import java.util.List;

/** Counts an episode's planner calls, and keeps them where a replay could not repeat them. */
final class CallLog {
  private final boolean recording;
  private final List<RecordedCall> recorded = new ArrayList<>();
  private long total;
  private long unsolvable;
  private long gaveUp;
  private long failed;
  private String firstFailure = "";

  CallLog(boolean recording) {
    this.recording = recording;
  }

  static String describe(Answer answer) {
    if (answer instanceof Answer.Solved solved) {
      int steps = solved.plan().length();
      return "a plan of " + steps + (steps == 1 ? " step" : " steps");
    }
    if (answer instanceof Answer.GaveUp gaveUp) {
      return "gave up (" + Names.of(gaveUp.limit()) + ")";
    }
    return answer instanceof Answer.Failed failure
        ? "failed: " + failure.reason()
        : "no plan exists";
  }

  void add(Answer answer, double seconds) {
    total++;
    if (answer instanceof Answer.Unsolvable) {
      unsolvable++;
    } else if (answer instanceof Answer.GaveUp) {
      gaveUp++;
    } else if (answer instanceof Answer.Failed failure && failed++ == 0) {
      firstFailure = failure.reason();
    }
    if (recording) {
      recorded.add(RecordedCall.of(answer, seconds));
    }
  }

  /** Adds thinking that gave no answer to the harness, with the searches that began in it. */
  void add(long searches, double seconds) {
    total += searches;
    if (recording) {
      recorded.add(RecordedCall.price(seconds));
    }
  }

  EpisodeResult.CallCounts counts() {
    return new EpisodeResult.CallCounts(total, unsolvable, gaveUp, failed);
  }

  String firstFailure() {
    return firstFailure;
  }

  List<RecordedCall> recorded() {
    return List.copyOf(recorded);
  }
}
