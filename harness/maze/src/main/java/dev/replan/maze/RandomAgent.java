package dev.replan.maze;

import dev.replan.config.Setting;
import dev.replan.maze.layout.MazeTask;
import dev.replan.planning.Action;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Policy;
import dev.replan.worlds.Reflexes;
import dev.replan.worlds.World;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Draws a reachable button, walks to it and pushes it, again and again. */
public final class RandomAgent implements Agent {
  /** Whether a button that is cut off is given up, or waited for. */
  private final boolean redraw;

  public RandomAgent() {
    this(true);
  }

  private RandomAgent(boolean redraw) {
    this.redraw = redraw;
  }

  @Override
  public String name() {
    return "random";
  }

  @Override
  public boolean supports(World world) {
    return world instanceof MazeWorld;
  }

  @Override
  public Reflexes reflexes() {
    return Reflexes.ALL;
  }

  @Override
  public List<String> options() {
    return List.of("redraw");
  }

  @Override
  public Agent configure(Setting definition) {
    return new RandomAgent(definition.find("redraw").map(Setting::flag).orElse(redraw));
  }

  @Override
  public void run(Episode episode) {
    new Errand((MazeSimulation) episode.simulation(), episode.random()).follow(episode);
  }

  private final class Errand implements Policy {
    private final MazeSimulation maze;
    private final RandomGenerator random;
    private final List<MazeTask.Push> candidates = new ArrayList<>();
    private MazeTask.@Nullable Push target;

    Errand(MazeSimulation maze, RandomGenerator random) {
      this.maze = maze;
      this.random = random;
    }

    @Override
    public @Nullable Action choose() {
      Reach reach = maze.reach();
      if (target == null || (redraw && !reach.contains(target.room()))) {
        target = draw(reach);
      }
      if (target == null || !reach.contains(target.room())) {
        return null;
      }
      if (target.room() != maze.room()) {
        return reach.moveToward(target.room());
      }
      Action push = target.action();
      target = null;
      return push;
    }

    private MazeTask.@Nullable Push draw(Reach reach) {
      candidates.clear();
      for (int i = 0; i < reach.size(); i++) {
        candidates.addAll(maze.layout().pushes(reach.room(i)));
      }
      return candidates.isEmpty() ? null : candidates.get(random.nextInt(candidates.size()));
    }
  }
}
