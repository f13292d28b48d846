package dev.replan.games.skirmish;

import dev.replan.config.Setting;
import dev.replan.planning.agent.Agent;
import dev.replan.planning.agent.Brain;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Many planning guards in one game loop, for measuring a frame. Each fights a skirmish of its own,
 * and starts another, as a new agent, when that one ends.
 */
public final class GuardCrowd {
  private static final int MAPS = 10;

  private final Interference interference;
  private final List<Fight> fights = new ArrayList<>();
  private long finished;
  private long earlierSearches;

  /** Starts so many guards, of both kinds in turn, on the preset's sort of map. */
  public GuardCrowd(int guards, Interference interference) {
    this.interference = interference;
    List<World> maps =
        new SkirmishKind().load(Setting.of(Map.of("skirmish", Map.of("count", MAPS))), "map", 1);
    List<GuardKind> kinds = List.of(GuardKind.values());
    List<Brain<Guard>> brains = kinds.stream().map(kind -> Tactics.brain(kind, true)).toList();
    for (int i = 0; i < guards; i++) {
      Battlefield field = ((SkirmishWorld) maps.get(i / kinds.size() % MAPS)).field();
      int kind = i % kinds.size();
      fights.add(new Fight(new SkirmishWorld("map", field, kinds.get(kind)), brains.get(kind), i));
    }
  }

  /** Plays one frame for everyone: enemies, grenades, senses, planning and moves. */
  public void frame() {
    for (int i = 0; i < fights.size(); i++) {
      Fight fight = fights.get(i);
      fight.guard.tick();
      fight.skirmish.playFrame();
      if (fight.skirmish.status() != Simulation.Status.RUNNING) {
        earlierSearches += fight.guard.searches();
        fights.set(i, new Fight(fight.world, fight.brain, fights.size() + finished++));
      }
    }
  }

  /** Returns the searches so far, over all guards. */
  public long searches() {
    return earlierSearches + fights.stream().mapToLong(fight -> fight.guard.searches()).sum();
  }

  /** Returns the skirmishes that have ended so far. */
  public long finished() {
    return finished;
  }

  private final class Fight {
    final SkirmishWorld world;
    final Brain<Guard> brain;
    final SkirmishSimulation skirmish;
    final Agent<Guard> guard;

    Fight(SkirmishWorld world, Brain<Guard> brain, long seed) {
      this.world = world;
      this.brain = brain;
      this.skirmish = world.start(interference, seed);
      this.guard = brain.spawn(skirmish.guard(), seed);
    }
  }
}
