package dev.replan.games.skirmish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.games.Play;
import dev.replan.planning.agent.Agent;
import dev.replan.planning.agent.AgentListener;
import dev.replan.planning.agent.Brain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A guard in an arena that a test plays frame by frame, and may reach into. */
final class Drill {
  private static final Brain<Guard> RIFLEMAN = Tactics.brain(GuardKind.RIFLEMAN, true);
  private static final Brain<Guard> BRAWLER = Tactics.brain(GuardKind.BRAWLER, true);

  /** Who decides for the guard. */
  enum Head {
    PLANNER,
    TREE
  }

  final Arena arena;
  final Soldier body;
  final List<Move> moves = new ArrayList<>();
  final List<String> decisions = new ArrayList<>();
  private final Guard guard;
  private Runnable tick;

  /** Sets up a fight in which nobody falls before the test has seen what it came for. */
  Drill(Head head, GuardKind kind, String map) {
    var world = (SkirmishWorld) Play.world(new SkirmishKind(), "{map: ['" + map + "']}");
    arena = new Arena(world.field(), kind, 1);
    body = arena.guard;
    body.health = 1000;
    guard = new Guard(arena, this::make);
    tick = new ReactiveGuard.Tree(guard, kind)::tick;
    if (head == Head.PLANNER) {
      with(kind == GuardKind.RIFLEMAN ? RIFLEMAN : BRAWLER);
    }
  }

  Drill with(Brain<Guard> brain) {
    Agent<Guard> agent = brain.spawn(guard).listen(AgentListener.log(decisions::add));
    tick = agent::tick;
    return this;
  }

  Drill againstToughEnemies() {
    for (Enemy enemy : arena.enemies) {
      enemy.health = 1000;
    }
    return this;
  }

  Drill until(BooleanSupplier condition) {
    for (int frame = 0; !condition.getAsBoolean(); frame++) {
      assertThat(frame).as("frames, after the moves %s", moves).isLessThan(Arena.frames(120));
      tick.run();
      arena.advance();
    }
    return this;
  }

  Drill untilMove(Move move) {
    moves.clear();
    return until(() -> moves.contains(move));
  }

  private void make(Move move) {
    moves.add(move);
    arena.make(move);
  }
}
