package dev.replan.report.replay;

import com.google.gson.Gson;
import dev.replan.config.InputException;
import dev.replan.config.Whereabouts;
import dev.replan.planning.Action;
import dev.replan.planning.Decimals;
import dev.replan.report.table.Numbers;
import dev.replan.worlds.episode.Event;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An episode's events as the page reads them; {@code timeline.js} describes the format. They are
 * compressed as they come, so the memory needed is that of the page.
 */
final class Tape {
  static final int MOST_EVENTS = 200_000;

  private static final long MOST_PLAIN = 100_000_000;
  private static final long MOST_PACKED = 20_000_000;

  /** The page reads this as infinity, which unlike NaN is equal to itself. */
  private static final String NO_VALUE = "1e999";

  private static final double MICROSECONDS = 1e6;

  private final long episode;
  private final Signals signals;
  private final Gson gson = new Gson();
  private final Packer packer = new Packer().add("[");
  private final Map<String, Integer> words = new HashMap<>();
  private final StringBuilder row = new StringBuilder();
  private List<String> picture = List.of();
  private long clock;
  private int events;

  Tape(long episode, Signals signals) {
    this.episode = episode;
    this.signals = signals;
  }

  /** Adds an event. Past a limit this throws, then and ever after, which ends the simulation. */
  void add(Moment moment, int stepsDone) {
    refusePastLimits();
    Event event = moment.event();
    boolean plan = event.kind() == Event.Kind.PLAN_ADOPTED;
    boolean acted =
        event.kind() == Event.Kind.ACTION_DONE || event.kind() == Event.Kind.ACTION_FAILED;
    long time = Math.round(event.time() * MICROSECONDS);
    long busy = acted ? Math.round(event.busyUntil() * MICROSECONDS) - time : 0;
    row.setLength(0);
    row.append(events++ == 0 ? "[" : ",[").append(time - clock);
    clock = time;
    word(event.kind().name());
    word(publishable(plan ? "" : event.text(), event));
    word(publishable(LogLines.opening(event), event));
    row.append(',').append(stepsDone).append(',').append(Math.max(0, busy));
    list(plan ? LogLines.steps(event) : event.actions().stream().map(Action::name).toList());
    changes(moment.changes());
    changes(moment.mistaken());
    changes(moment.learnt());
    rows(event.picture());
    packer.add(row.append(']').toString());
  }

  byte[] finish() {
    return packer.add("]").finish();
  }

  private void refusePastLimits() {
    if (events >= MOST_EVENTS) {
      throw tooLarge("more than " + Numbers.grouped(MOST_EVENTS) + " events");
    }
    if (packer.plainSize() > MOST_PLAIN || packer.packedSize() > MOST_PACKED) {
      throw tooLarge("more changes in its first " + Numbers.grouped(events) + " events than fit");
    }
  }

  private InputException tooLarge(String what) {
    return new InputException(
        "episode "
            + episode
            + " is too large for a page: it has "
            + what
            + "; --text prints them all");
  }

  /** A failed planner's own words may name a host or repeat a secret, so a page leaves them out. */
  private static String publishable(String text, Event event) {
    if (event.kind() == Event.Kind.THINKING_ENDED && event.text().startsWith("failed: ")) {
      return text.substring(0, text.indexOf("failed") + "failed".length());
    }
    return event.text().isEmpty() ? text : Whereabouts.hide(text);
  }

  /** Writes a text the first time that it comes, and later its number. */
  private void word(String text) {
    separate();
    Integer known = words.putIfAbsent(text, words.size());
    if (known == null) {
      row.append(gson.toJson(text));
    } else {
      row.append(known.intValue());
    }
  }

  private void list(List<String> texts) {
    row.append(",[");
    texts.forEach(this::word);
    row.append(']');
  }

  private void changes(List<Moment.Change> changes) {
    row.append(",[");
    int previous = 0;
    for (Moment.Change change : changes) {
      int gap = change.signal() - previous;
      previous = change.signal();
      separate();
      if (signals.isFlag(previous)) {
        row.append(2 * gap + change.value());
      } else {
        double number = signals.number(change);
        row.append(2 * gap)
            .append(',')
            .append(Double.isFinite(number) ? Decimals.text(number) : NO_VALUE);
      }
    }
    row.append(']');
  }

  private void rows(List<String> next) {
    if (!next.equals(picture)) {
      row.append(",[");
      for (int y = 0; y < next.size(); y++) {
        boolean same = y < picture.size() && next.get(y).equals(picture.get(y));
        separate();
        row.append(same ? "0" : gson.toJson(next.get(y)));
      }
      row.append(']');
      picture = next;
    }
  }

  private void separate() {
    if (row.charAt(row.length() - 1) != '[') {
      row.append(',');
    }
  }
}
