package dev.replan.report.replay;

import dev.replan.planning.Action;
import dev.replan.planning.Fact;
import dev.replan.planning.State;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns an episode's events into frames. The first frame changes every fact that is not zero. */
final class Recorder implements Consumer<Event> {
  private final List<Fact> facts;
  private final Narrator narrator;
  private final List<Frame> frames = new ArrayList<>();
  private @Nullable State state;
  private List<String> picture = List.of();

  Recorder(World world) {
    this.facts = world.task().facts();
    this.narrator = new Narrator(world);
  }

  @Override
  public void accept(Event event) {
    List<Frame.Change> changes = new ArrayList<>();
    if (!event.state().equals(state)) {
      for (Fact fact : facts) {
        int value = event.state().value(fact);
        if (value != (state == null ? 0 : state.value(fact))) {
          changes.add(new Frame.Change(fact.index(), value));
        }
      }
    }
    List<String> actions = event.actions().stream().map(Action::name).toList();
    frames.add(
        new Frame(
            event.time(),
            event.kind(),
            event.text(),
            narrator.tell(event.kind(), event.text(), actions, changes),
            actions,
            changes,
            event.picture().equals(picture) ? null : event.picture()));
    state = event.state();
    picture = event.picture();
  }

  List<Frame> frames() {
    return frames;
  }
}
