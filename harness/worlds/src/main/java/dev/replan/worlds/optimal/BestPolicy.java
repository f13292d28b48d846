package dev.replan.worlds.optimal;

import dev.replan.worlds.Episode;
import java.util.OptionalInt;

/** What to do in every state with any time left. Threads share it. */
final class BestPolicy {
  private static final long MOST_ADDITIONS = 10_000_000;

  private final Moves moves;
  private final MarkovStateTable moments;
  private final Timetable timetable;
  private final long horizon;
  private final double chance;

  BestPolicy(Moves moves, double timeout) {
    this.moves = moves;
    this.horizon = ticksWithin(timeout, moves.tick());
    MoveGraph graph = new MoveGraph(moves);
    this.moments = graph.moments();
    this.timetable = new Timetable(moments.size());
    boolean wonAtStart = moves.task().goal().holds(moves.task().initial());
    this.chance = wonAtStart ? 1 : new Induction(graph, timetable).run(horizon);
  }

  double chance() {
    return chance;
  }

  /** Acts until the episode is over or no chance is left. */
  void play(Episode episode) {
    while (!episode.isOver()) {
      long elapsed = Math.round(episode.now() / moves.tick());
      MarkovState now = moves.choosing(episode.state(), elapsed);
      OptionalInt number = moments.find(now);
      int option =
          number.isEmpty()
              ? Timetable.NONE
              : timetable.option(number.getAsInt(), horizon - elapsed);
      if (option == Timetable.NONE) {
        episode.note("no chance is left of reaching the goal in time");
        return;
      }
      MarkovState chosen = moves.options(now).get(option);
      if (chosen.toEffect() > 0) {
        episode.perform(moves.task().actions().get(chosen.action()));
      } else {
        episode.waitUntil(episode.now() + moves.tick());
      }
    }
  }

  /** Adds as the clock does, by which thirty steps of 0.1 s take a little more than 3 s. */
  private static long ticksWithin(double timeout, double tick) {
    if (timeout / tick > MOST_ADDITIONS) {
      return (long) (timeout / tick);
    }
    long ticks = 0;
    for (double time = tick; time <= timeout; time += tick) {
      ticks++;
    }
    return ticks;
  }
}
