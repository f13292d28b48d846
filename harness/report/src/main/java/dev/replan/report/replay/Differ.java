package dev.replan.report.replay;

import dev.replan.planning.State;
import dev.replan.worlds.episode.Event;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Finds what each event of an episode changed, in the world and in what the agent believes. */
final class Differ {
  private final Signals signals;
  private int[] truth;
  private int[] belief;
  private @Nullable Event last;

  Differ(Signals signals) {
    this.signals = signals;
    this.truth = new int[signals.size()];
    this.belief = truth;
  }

  Moment next(Event event) {
    var moment = new Moment(event, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    if (last == null
        || !event.state().equals(last.state())
        || !event.observed().equals(last.observed())) {
      int[] nowTrue = read(event.state());
      int[] believed = event.observed().equals(event.state()) ? nowTrue : read(event.observed());
      compare(nowTrue, believed, moment);
      truth = nowTrue;
      belief = believed;
    }
    last = event;
    return moment;
  }

  private void compare(int[] nowTrue, int[] believed, Moment moment) {
    for (int i = 0; i < nowTrue.length; i++) {
      boolean changed = nowTrue[i] != truth[i];
      boolean revised = believed[i] != belief[i];
      if (changed) {
        moment.changes().add(new Moment.Change(i, nowTrue[i]));
      }
      if (believed[i] != nowTrue[i] && (changed || revised)) {
        moment.mistaken().add(new Moment.Change(i, believed[i]));
      } else if (revised && belief[i] != truth[i]) {
        moment.learnt().add(new Moment.Change(i, believed[i]));
      }
    }
  }

  private int[] read(State state) {
    int[] values = new int[signals.size()];
    signals.read(state, values);
    return values;
  }
}
