package dev.replan.benchmarks;

import dev.replan.planning.Action;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Effect;
import dev.replan.planning.EnumFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.agent.Agent;
import dev.replan.planning.agent.AgentListener;
import dev.replan.planning.agent.Behaviour;
import dev.replan.planning.agent.Blackboard;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.BrainBuilder;
import dev.replan.planning.agent.Crowd;
import dev.replan.planning.agent.Goal;
import dev.replan.planning.agent.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A crowd that gathers, crafts, eats and hides from raids, while its resources come and go. */
final class Villagers {
  private static final int TICKS_PER_COST = 3;

  private enum Place {
    HOME(0, 0),
    FOREST(6, 2),
    GROVE(-8, 5),
    QUARRY(3, -9),
    FARM(-3, 4),
    WORKSHOP(3, 3);

    final int east;
    final int north;

    Place(int east, int north) {
      this.east = east;
      this.north = north;
    }
  }

  /** One villager's body. */
  static final class Villager implements AgentListener {
    int phase;
    int ticksLeft;
    int goalsAchieved;

    @Override
    public void achieved(String goal) {
      goalsAchieved++;
    }
  }

  private final TaskBuilder domain = Task.domain("village");
  private final EnumFact<Place> at = domain.choice("at", Place.class);
  private final BoolFact forestStands = domain.bool("forest stands");
  private final IntFact wood = domain.counter("wood", 0, 20);
  private final IntFact planks = domain.counter("planks", 0, 20);
  private final IntFact stone = domain.counter("stone", 0, 20);
  private final IntFact wheat = domain.counter("wheat", 0, 20);
  private final BoolFact axe = domain.bool("axe");
  private final BoolFact hut = domain.bool("hut");
  private final BoolFact hungry = domain.bool("hungry");
  private final BoolFact raid = domain.bool("raid");
  private final BoolFact safe = domain.bool("safe");

  private final Crowd crowd;
  private final List<Agent<Villager>> agents = new ArrayList<>();
  private long frame;

  Villagers(int count, Budget budget) {
    Brain<Villager> brain = brain(declare());
    SplittableRandom random = new SplittableRandom(1);
    crowd = new Crowd(budget);
    for (int i = 0; i < count; i++) {
      Villager body = new Villager();
      body.phase = random.nextInt(600);
      Agent<Villager> agent = crowd.add(brain.spawn(body, i).listen(body));
      agent.memory().set(at, Place.values()[random.nextInt(Place.values().length)]);
      agent.memory().set(wood, random.nextInt(4)).set(stone, random.nextInt(4));
      agents.add(agent);
    }
  }

  void frame() {
    frame++;
    crowd.tick();
  }

  List<Agent<Villager>> agents() {
    return agents;
  }

  private Task declare() {
    for (Place to : Place.values()) {
      domain
          .action("go " + to)
          .requires(at.isNot(to))
          .causes(at.set(to))
          .cost(1, state -> Math.max(0, distance(state.get(at), to) - 1), at);
    }
    work("sticks", Place.GROVE, wood.add(1)).cost(4);
    work("chop", Place.FOREST, wood.add(2)).requires(axe.isTrue(), forestStands.isTrue()).cost(2);
    work("quarry", Place.QUARRY, stone.add(1)).cost(4);
    work("harvest", Place.FARM, wheat.add(1)).cost(2);
    work("saw", Place.WORKSHOP, planks.add(2)).causes(wood.add(-1)).cost(2);
    work("craft axe", Place.WORKSHOP, axe.set(true)).causes(wood.add(-1), stone.add(-2)).cost(3);
    work("build", Place.HOME, hut.set(true)).causes(planks.add(-6), stone.add(-3)).cost(10);
    work("eat", Place.HOME, hungry.set(false)).causes(wheat.add(-2));
    work("hide", Place.HOME, safe.set(true));
    return domain.build();
  }

  private ActionBuilder work(String name, Place place, Effect gain) {
    return domain.action(name).requires(at.is(place)).causes(gain);
  }

  private static int distance(Place from, Place to) {
    return Math.abs(from.east - to.east) + Math.abs(from.north - to.north);
  }

  private Brain<Villager> brain(Task task) {
    BrainBuilder<Villager> brain =
        Brain.<Villager>builder(task)
            .sense(this::sense)
            .goal(Goal.of("hide", safe.isTrue()).when(raid.isTrue()).priority(10))
            .goal(Goal.of("eat", hungry.isFalse()).priority(5))
            .goal(Goal.of("build", hut.isTrue()).repeating());
    for (Action action : task.actions()) {
      brain.perform(
          action,
          new Behaviour<>() {
            @Override
            public void start(Villager body, Blackboard memory) {
              body.ticksLeft = TICKS_PER_COST * (int) action.cost(memory.state());
            }

            @Override
            public Status perform(Villager body, Blackboard memory) {
              return --body.ticksLeft > 0 ? Status.RUNNING : Status.SUCCESS;
            }
          });
    }
    return brain.build();
  }

  /** Raids and the forest's fall reach all villagers in the same frame. */
  private void sense(Villager body, Blackboard memory) {
    boolean raided = frame % 1000 >= 900;
    memory.set(raid, raided).set(forestStands, frame % 700 < 500);
    if (!raided) {
      memory.set(safe, false);
    }
    if (frame % 600 == body.phase) {
      memory.set(hungry, true);
    }
  }
}
