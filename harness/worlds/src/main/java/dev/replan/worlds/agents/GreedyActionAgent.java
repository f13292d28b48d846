package dev.replan.worlds.agents;

import dev.replan.config.Setting;
import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.Estimator;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Policy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Looks one step ahead, and takes the action after which a heuristic puts the goal nearest. It
 * remembers nothing and, like every reactive agent, is not charged for choosing.
 */
public final class GreedyActionAgent implements Agent {
  /** How a state's distance from the goal is estimated. */
  private enum Heuristic {
    /** The length of a plan that ignores deletes. */
    FF,
    /** The number of the goal's conditions that do not hold. */
    GOAL_COUNT
  }

  private final Heuristic heuristic;

  /** The chance of a random step. Without any, a local minimum holds the agent for good. */
  private final double noise;

  public GreedyActionAgent() {
    this(Heuristic.FF, 0.1);
  }

  private GreedyActionAgent(Heuristic heuristic, double noise) {
    this.heuristic = heuristic;
    this.noise = noise;
  }

  @Override
  public String name() {
    return "greedy-action";
  }

  @Override
  public List<String> options() {
    return List.of("heuristic", "noise");
  }

  @Override
  public Agent configure(Setting definition) {
    return new GreedyActionAgent(
        definition.find("heuristic").map(name -> name.choice(Heuristic.class)).orElse(heuristic),
        definition.find("noise").map(chance -> chance.number(0, 1)).orElse(noise));
  }

  @Override
  public void run(Episode episode) {
    policy(episode).follow(episode);
  }

  /** Returns this agent's rule for one episode. */
  public Policy policy(Episode episode) {
    return new Lookout(episode);
  }

  private final class Lookout implements Policy {
    private final Episode episode;
    private final Task task;
    private final Function<StateView, OptionalInt> estimate;
    private final MutableState after;

    Lookout(Episode episode) {
      this.episode = episode;
      this.task = episode.world().task();
      this.estimate = heuristic == Heuristic.FF ? new Estimator(task)::estimate : this::unmetGoals;
      this.after = task.initial().mutableCopy();
    }

    /** Never steps into what the heuristic knows to be a dead end, but waits for a change. */
    @Override
    public @Nullable Action choose() {
      boolean atRandom = episode.random().nextDouble() < noise;
      // An action counts once, however many of its outcomes are among the best.
      Map<Action, Action> best = new LinkedHashMap<>();
      int nearest = Integer.MAX_VALUE;
      for (Action action : RandomActionAgent.applicable(task.actions(), episode)) {
        task.apply(action, episode.state(), after);
        OptionalInt estimated = estimate.apply(after);
        if (estimated.isPresent()) {
          int distance = atRandom ? 0 : estimated.getAsInt();
          if (distance < nearest) {
            nearest = distance;
            best.clear();
          }
          if (distance == nearest) {
            best.putIfAbsent(episode.world().choiceOf(action), action);
          }
        }
      }
      return RandomActionAgent.draw(List.copyOf(best.values()), episode);
    }

    private OptionalInt unmetGoals(StateView state) {
      List<Condition> goals = task.goal().conjuncts();
      return OptionalInt.of((int) goals.stream().filter(goal -> !goal.holds(state)).count());
    }
  }
}
