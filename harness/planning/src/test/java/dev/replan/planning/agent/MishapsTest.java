package dev.replan.planning.agent;

import static dev.replan.planning.htn.Htn.compound;
import static dev.replan.planning.htn.Htn.method;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.replan.planning.Action;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.htn.Htn;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The game's code may throw anywhere. The caller hears of it, and the agent goes on. */
class MishapsTest {
  private static final List<String> PLACES =
      List.of(
          "sensor",
          "range",
          "start",
          "perform",
          "cancel",
          "condition",
          "cost",
          "priority",
          "when",
          "listener",
          "tracker",
          "effect");

  /** Throws at random from one place in the game's code, until it is mended. */
  private static final class Gremlin {
    final SplittableRandom random;
    final String place;
    final boolean outOfMemory;
    int chance = 3;

    Gremlin(String place, long seed) {
      this.place = place;
      this.random = new SplittableRandom(seed);
      this.outOfMemory = seed % 3 == 0;
    }

    boolean visit(String here) {
      if (place.equals(here) && chance > 0 && random.nextInt(chance) == 0) {
        if (outOfMemory) {
          throw new OutOfMemoryError(here);
        }
        throw new UnsupportedOperationException(here);
      }
      return true;
    }
  }

  private final List<String> done = new ArrayList<>();

  private Agent<Gremlin> spawn(Gremlin gremlin, boolean htn) {
    TaskBuilder domain = Task.domain("chores");
    IntFact wood = domain.counter("wood", 0, 2);
    BoolFact cold = domain.bool("cold");
    BoolFact alarm = domain.bool("alarm");
    Role<String> trees = Role.of(domain, "tree", 1);
    Condition able = Condition.external("able", () -> gremlin.visit("condition"));
    Condition lucky = Condition.external("lucky", () -> gremlin.visit("effect"));
    Condition caring = Condition.external("caring", () -> gremlin.visit("when"));
    trees.actions(
        "chop",
        (chop, tree) ->
            chop.requires(able)
                .causes(wood.add(1))
                .cost(1, s -> gremlin.visit("cost") ? 1 : 0, wood));
    domain.action("burn").causes(wood.add(-2), cold.set(false).when(lucky));
    ActionBuilder duck = domain.action("duck").causes(alarm.set(false));
    Task task = domain.build();
    BrainBuilder<Gremlin> brain = Brain.builder(task);
    brain.track(Tracker.of(trees, body -> body.visit("tracker") ? List.of("oak") : List.of()));
    brain.sense((body, memory) -> body.visit("sensor"));
    brain.sense(
        (body, memory) ->
            memory.set(cold, true).set(alarm, memory.get(alarm) || memory.tick() % 11 == 0));
    for (Action action : task.actions()) {
      brain.perform(action, Range.of(body -> body.visit("range"), body -> true), behaviour(action));
    }
    if (htn) {
      brain.htn(
          Htn.of(
              task,
              compound(
                  "live",
                  method("duck").when(alarm.isTrue()).then(duck),
                  method("warm").when(caring).achieve(cold.isFalse()))));
    } else {
      brain.goal(Goal.of("duck", alarm.isFalse()).priority(2));
      brain.goal(
          Goal.of("warm", cold.isFalse())
              .when(caring)
              .priority(s -> gremlin.visit("priority") ? 1 : 0));
    }
    return brain
        .build()
        .spawn(gremlin)
        .listen(AgentListener.log(line -> gremlin.visit("listener")));
  }

  private Behaviour<Gremlin> behaviour(Action action) {
    return new Behaviour<>() {
      private int left;

      @Override
      public void start(Gremlin body, Blackboard memory) {
        left = -1;
        body.visit("start");
        left = 2;
      }

      @Override
      public Status perform(Gremlin body, Blackboard memory) {
        assertThat(left).as("started").isPositive();
        body.visit("perform");
        return --left == 0 && done.add(action.name()) ? Status.SUCCESS : Status.RUNNING;
      }

      @Override
      public void cancel(Gremlin body, Blackboard memory) {
        body.visit("cancel");
      }
    };
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anAgentWorksAgainOnceItsCodeStopsThrowing(boolean htn) {
    for (String place : PLACES) {
      int heard = 0;
      for (long seed = 0; seed < 6; seed++) {
        Gremlin gremlin = new Gremlin(place, seed);
        Agent<Gremlin> agent = spawn(gremlin, htn);
        Crowd crowd = new Crowd(Riddle.evaluations(8));
        Runnable frame = seed % 2 == 0 ? agent::tick : crowd::tick;
        if (seed % 2 == 1) {
          crowd.add(agent);
        }
        for (int i = 0; i < 200; i++) {
          Throwable thrown = catchThrowable(frame::run);
          if (thrown != null) {
            assertThat(thrown).hasMessage(place);
            heard++;
          }
        }
        gremlin.chance = 0;
        done.clear();
        for (int i = 0; i < 80; i++) {
          frame.run();
        }
        assertThat(done).as("%s, seed %d", place, seed).contains("burn", "duck");
      }
      assertThat(heard > 0).as(place).isEqualTo(!(htn && place.equals("priority")));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"condition", "cost", "priority", "when", "listener", "sensor", "tracker"})
  void codeThatAlwaysThrowsHoldsUpNoOtherGoal(String place) {
    Gremlin gremlin = new Gremlin(place, 1);
    gremlin.chance = 1;
    List<Throwable> errors = new ArrayList<>();
    Crowd crowd = new Crowd(Budget.unlimited()).onError((agent, thrown) -> errors.add(thrown));
    crowd.add(spawn(gremlin, false));
    for (int i = 0; i < 20; i++) {
      crowd.tick();
    }
    assertThat(errors).isNotEmpty();
    assertThat(done).contains("duck");
  }

  @Test
  void aBehaviourThatKeepsThrowingFailsAndEveryListenerHearsOfIt() {
    Gremlin gremlin = new Gremlin("perform", 1);
    gremlin.chance = 1;
    List<String> first = new ArrayList<>();
    List<String> second = new ArrayList<>();
    Agent<Gremlin> agent = spawn(gremlin, false).listen(AgentListener.log(first::add));
    AgentListener other = AgentListener.log(second::add);
    agent.listen(other);
    for (int i = 0; i < 3; i++) {
      assertThatThrownBy(agent::tick).hasMessage("perform");
    }
    assertThat(first).contains("chop tree 1: failed").isEqualTo(second);
    agent.stopListening(other).tick();
    assertThat(first).hasSizeGreaterThan(second.size());
  }
}
