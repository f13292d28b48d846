package dev.replan.worlds.agents;

import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Policy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one of the actions that apply, each as likely as any other. */
public final class RandomActionAgent implements Agent {
  @Override
  public String name() {
    return "random-action";
  }

  @Override
  public void run(Episode episode) {
    Policy policy = () -> draw(applicable(episode.world().choices(), episode), episode);
    policy.follow(episode);
  }

  static List<Action> applicable(List<Action> actions, Episode episode) {
    StateView state = episode.state();
    return actions.stream().filter(a -> a.isApplicable(state)).toList();
  }

  static @Nullable Action draw(List<Action> actions, Episode episode) {
    return actions.isEmpty() ? null : actions.get(episode.random().nextInt(actions.size()));
  }
}
