package dev.replan.planning.agent;

import static dev.replan.planning.agent.Puppet.tick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.BoolFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Priorities that cross. */
class CommitmentTest {
  private final TaskBuilder domain = Task.domain("needs");
  private final IntFact hunger = domain.counter("hunger", 0, 999);
  private final IntFact fatigue = domain.counter("fatigue", 0, 999);
  private final BoolFact fed = domain.bool("fed");
  private final BoolFact slept = domain.bool("slept");
  private final Puppet puppet = new Puppet();

  private BrainBuilder<Puppet> brain(int duration) {
    puppet.durations.put(domain.action("eat").causes(fed.set(true)).name(), duration);
    puppet.durations.put(domain.action("sleep").causes(slept.set(true)).name(), duration);
    return Puppet.brain(domain.initially(fatigue.set(5)).build())
        .goal(Goal.of("eat", fed.isTrue()).priority(state -> state.get(hunger)))
        .goal(Goal.of("sleep", slept.isTrue()).priority(state -> state.get(fatigue)));
  }

  private Sensor<Puppet> swinging(int low, int high, int ticks) {
    return (body, memory) -> memory.set(hunger, memory.tick() / ticks % 2 == 0 ? low : high);
  }

  @ParameterizedTest
  @CsvSource({"4, 6, 2, 5", "0, 900, 2, 50", "4, 6, 40, 150"})
  void swingsOfAnySizeAndPeriodLetPlansFinish(int low, int high, int period, int duration) {
    tick(puppet.drivenBy(brain(duration).sense(swinging(low, high, period))), 5 * duration);
    assertThat(puppet.done).containsExactlyInAnyOrder("eat", "sleep");
    assertThat(puppet.cancelled).hasSizeLessThanOrEqualTo(3);
  }

  @Test
  void needsThatOvertakeEachOtherAsTheyGrowLetPlansFinish() {
    Sensor<Puppet> growing =
        (body, memory) ->
            memory.set(memory.tick() % 2 == 0 ? hunger : fatigue, 50 + (int) memory.tick());
    tick(puppet.drivenBy(brain(10).sense(growing)), 25);
    assertThat(puppet.done).hasSize(2);
  }

  @Test
  void withoutCommitmentEveryCrossingInterrupts() {
    tick(puppet.drivenBy(brain(5).sense(swinging(4, 6, 2)).commitFor(0)), 100);
    assertThat(puppet.cancelled).hasSize(50);
  }

  @Test
  void anInterruptedGoalReturnsWhenItIsClearlyMoreUrgentOrStaysAhead() {
    Agent<Puppet> agent = puppet.drivenBy(brain(999));
    agent.tick();
    agent.memory().set(hunger, 8);
    agent.tick();
    agent.memory().set(hunger, 1);
    tick(agent, 30);
    assertThat(agent.explain("sleep"))
        .isEqualTo(
            "its priority 5 is above eat's 1, but it was interrupted, so it must pass 10 or stay ahead for 1 more tick");
    agent.tick();
    assertThat(agent.goal()).contains("sleep");
    agent.memory().set(hunger, 7);
    agent.tick();
    assertThat(agent.goal()).contains("eat");
  }
}
