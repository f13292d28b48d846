package dev.replan.adapters.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.EnumFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import org.junit.jupiter.api.Test;

class TaskTextTest {
  private enum Sky {
    RAIN,
    SUN
  }

  @Test
  void countersChoicesAndCompoundGoalsArePddl() {
    TaskBuilder builder = Task.builder("day");
    BoolFact hungry = builder.bool("Hungry");
    IntFact coins = builder.counter("coins Ann", -5, 9);
    EnumFact<Sky> sky = builder.choice("sky", Sky.class);
    builder.action("Eat").causes(hungry.set(false));
    builder.action("eat").causes(hungry.set(false));
    Task task =
        builder
            .initially(hungry.set(true), coins.set(-2))
            .goal(
                Condition.all(
                    hungry.isFalse(),
                    coins.atLeast(3).or(sky.is(Sky.RAIN).negate()),
                    Condition.external("Power on", () -> true)))
            .build();
    TaskText text = new TaskText(task);

    assertThat(text.atoms(task.initial()))
        .containsExactly("(hungry)", "(= (coins ann) -2)", "(= (sky) rain)", "(power on)");
    assertThat(text.goal(task.initial()))
        .containsExactly(
            "(not (hungry))", "(or (>= (coins ann) 3) (not (= (sky) rain)))", "(power on)");
    assertThat(task.actions()).map(text::name).containsExactly("(eat)", "(eat 2)");
    assertThat(text.action(" EAT  2")).contains(task.actions().get(1));
  }
}
