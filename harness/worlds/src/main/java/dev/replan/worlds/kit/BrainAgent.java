package dev.replan.worlds.kit;

import dev.replan.config.Setting;
import dev.replan.planning.Action;
import dev.replan.planning.agent.Blackboard;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.Status;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.World;
import java.util.List;

/**
 * A game's {@link Brain} as an agent in any world that has its task. Its goals or network, its
 * search and its budget for a tick are the game's. The world takes the place of its sensors and
 * behaviours, and its thinking is charged.
 */
public final class BrainAgent implements Agent {
  private static final double USUAL_TICK = 0.1;

  private final String name;
  private final Brain<Avatar> brain;
  private final double tick;

  public BrainAgent(String name, Brain<?> brain) {
    this(
        name,
        brain.withBody(Avatar::sense, action -> (body, memory) -> body.perform(action)),
        USUAL_TICK);
  }

  private BrainAgent(String name, Brain<Avatar> brain, double tick) {
    this.name = name;
    this.brain = brain;
    this.tick = tick;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean supports(World world) {
    return world.task().actions().equals(brain.task().actions());
  }

  @Override
  public boolean thinks() {
    return true;
  }

  @Override
  public boolean isRepeatable() {
    return brain.budgetPerTick().nanos() == Long.MAX_VALUE;
  }

  @Override
  public List<String> options() {
    return List.of("tick");
  }

  @Override
  public Agent configure(Setting definition) {
    return new BrainAgent(name, brain, definition.find("tick").map(BrainAgent::tick).orElse(tick));
  }

  @Override
  public void run(Episode episode) {
    new Avatar(episode, brain).live(tick);
  }

  private static double tick(Setting value) {
    if (value.seconds() < 0.001) {
      throw value.error("must be at least 1ms, but is " + value.text());
    }
    return value.seconds();
  }

  /** The brain's body during one episode. */
  private static final class Avatar {
    private final Episode episode;
    private final ThinkingBill bill;
    private final dev.replan.planning.agent.Agent<Avatar> agent;

    Avatar(Episode episode, Brain<Avatar> brain) {
      this.episode = episode;
      this.bill = new ThinkingBill(episode);
      this.agent = brain.spawn(this, episode.random().nextLong()).listen(new Narrator(episode));
    }

    /** A tick that performs an action lasts as long as the action. */
    void live(double tick) {
      while (!episode.isOver()) {
        double due = episode.now() + tick;
        agent.tick();
        bill.pay(agent);
        episode.waitUntil(due);
      }
    }

    void sense(Blackboard memory) {
      memory.setAll(episode.state());
    }

    Status perform(Action action) {
      bill.pay(agent);
      return Pilot.carryOut(action, episode);
    }
  }
}
