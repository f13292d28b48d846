package dev.replan.worlds.kit;

import dev.replan.planning.ActionRef;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.BrainBuilder;
import dev.replan.planning.agent.Goal;
import dev.replan.worlds.Agent;
import dev.replan.worlds.World;

/** A small domain: dig three stones, and carry them home. */
public final class Quarry {
  public static final TaskBuilder DOMAIN = Task.domain("quarry");
  public static final IntFact STONES = DOMAIN.counter("stones", 0, 3);
  public static final BoolFact HOME = DOMAIN.bool("home");
  public static final ActionRef DIG = DOMAIN.action("dig").causes(STONES.add(1));
  public static final ActionRef CARRY =
      DOMAIN.action("carry").requires(STONES.is(3)).causes(HOME.set(true));
  public static final Task TASK = DOMAIN.goal(HOME.isTrue()).build();

  private Quarry() {}

  public static DomainRules rules() {
    return DomainRules.of(TASK);
  }

  public static World world(DomainRules rules) {
    return rules.world("quarry", "quarry", "{}");
  }

  public static Agent digger(Budget tick) {
    BrainBuilder<Object> brain =
        Brain.builder(TASK)
            .goal(Goal.of("deliver", HOME.isTrue()))
            .budgetPerTick(tick)
            .sense(
                (body, memory) -> {
                  throw new AssertionError("the game's sensor ran");
                });
    TASK.actions()
        .forEach(
            action ->
                brain.perform(action, (body, memory) -> dev.replan.planning.agent.Status.FAILURE));
    return new BrainAgent("digger", brain.build());
  }
}
