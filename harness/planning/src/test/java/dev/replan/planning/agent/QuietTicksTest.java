package dev.replan.planning.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Budget;
import dev.replan.planning.Fact;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.testing.RandomTasks;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** An agent skips deciding while there is no news, unless a priority is code. Nothing may show. */
class QuietTicksTest {
  @Test
  void anAgentThatSkipsQuietTicksDecidesAsOneThatSkipsNone() {
    int decisions = 0;
    for (long seed = 0; seed < 100; seed++) {
      Task task = RandomTasks.mixed(seed);
      if (task.strata().isEmpty() && !task.goal().isContradictory()) {
        List<String> skipping = live(task, seed, goal -> goal.priority(1));
        assertThat(skipping).isEqualTo(live(task, seed, goal -> goal.priority(state -> 1)));
        decisions += skipping.size();
      }
    }
    assertThat(decisions).isGreaterThan(1000);
  }

  private static List<String> live(Task task, long seed, UnaryOperator<Goal> prioritise) {
    SplittableRandom random = new SplittableRandom(seed);
    Puppet body = new Puppet();
    task.actions().forEach(action -> body.durations.put(action.name(), 1 + random.nextInt(6)));
    body.failing.add(task.actions().get(0).name());
    Agent<Puppet> agent =
        body.drivenBy(
            Puppet.brain(task)
                .goal(prioritise.apply(Goal.of("goal", task.goal())))
                .forget(task.facts().get(0), 7)
                .replanOn(task.facts().get(task.facts().size() - 1))
                .retryAfter(9)
                .budgetPerTick(Budget.unlimited().withEvaluations(seed % 2 == 0 ? 3 : 1000)));
    for (int tick = 0; tick < 300; tick++) {
      int logged = body.log.size();
      agent.tick();
      if (body.log.size() > logged) {
        body.log.add("tick " + tick);
      }
      if (random.nextInt(12) == 0) {
        State news = RandomTasks.disturb(task, agent.memory().state().snapshot(), random);
        for (Fact fact : task.facts()) {
          agent.memory().write(fact, news.value(fact));
        }
      }
    }
    return body.log;
  }
}
