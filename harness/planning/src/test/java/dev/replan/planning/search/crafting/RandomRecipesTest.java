package dev.replan.planning.search.crafting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Task;
import dev.replan.planning.goap.Goap;
import dev.replan.planning.goap.Search;
import dev.replan.planning.search.crafting.RandomRecipes.Twist;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.SearchRun;
import dev.replan.planning.search.engine.Slice;
import dev.replan.planning.search.greedy.CompiledTask;
import dev.replan.planning.search.space.ForwardSpace;
import dev.replan.planning.search.space.Relevance;
import dev.replan.planning.testing.Dijkstra;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RandomRecipesTest {
  @ParameterizedTest
  @EnumSource
  void plansAreNearTheCheapestAndClaimsAreTrue(Twist twist) {
    for (int seed = 0; seed < 4; seed++) {
      Task task = RandomRecipes.task(seed, 3, 3, 6, Set.of(twist));
      OptionalDouble least = Dijkstra.cheapest(task, task.initial());
      Answer crafted = craft(task);
      Answer whole = Goap.forward(task).plan(task.initial());
      if (least.isEmpty()) {
        assertThat(crafted).isInstanceOf(Answer.GaveUp.class);
        assertThat(whole).isInstanceOf(Answer.Unsolvable.class);
      } else {
        assertThat(cost(task, crafted)).isBetween(least.getAsDouble(), 1.15 * least.getAsDouble());
        assertThat(cost(task, whole)).isEqualTo(least.getAsDouble());
      }
    }
  }

  /** Most of these have too many states to count as small, so both searches take part. */
  @Test
  void aPlanThatIsCalledTheCheapestIsTheCheapest() {
    int proved = 0;
    for (int seed = 0; seed < 8; seed++) {
      Task task = RandomRecipes.task(seed, 4, 3, 10, Set.of(Twist.STOCKS, Twist.WEAR));
      Answer answer = Goap.forward(task).plan(task.initial());
      if (((Answer.Solved) answer).provedCheapest()) {
        proved++;
        assertThat(Dijkstra.cheapest(task, task.initial())).hasValue(cost(task, answer));
      }
    }
    assertThat(proved).isGreaterThan(4);
  }

  @ParameterizedTest
  @EnumSource
  void aLargeTaskIsSolvedAlikeInAnySlices(Twist twist) {
    Task task = RandomRecipes.task(1, 7, 8, 20, Set.of(twist));
    Goap goap = Goap.forward(task).withNoise(0.2);
    Answer whole = goap.newSearch(5).plan(task.initial());
    Search search = goap.newSearch(5).start(task.initial());
    Optional<Answer> sliced = Optional.empty();
    for (int slice = 0; sliced.isEmpty(); slice++) {
      sliced = search.resume(Budget.unlimited().withEvaluations(1 + slice % 3));
    }
    assertThat(cost(task, whole)).isPositive();
    assertThat(sliced).contains(whole);
  }

  /** A tool that helps to gather its own materials tempts a search to make it over and over. */
  @Test
  void toolsThatWearOutLeadNoSearchInCircles() {
    for (int seed = 0; seed < 12; seed++) {
      Task task = RandomRecipes.task(seed, 8, 10, 20, Set.of(Twist.WEAR));
      assertThat(cost(task, craft(task))).isPositive();
    }
  }

  static double cost(Task task, Answer answer) {
    assertThat(answer).isInstanceOf(Answer.Solved.class);
    var plan = ((Answer.Solved) answer).plan();
    assertThat(plan.findFlaw(task, task.initial())).isEmpty();
    return plan.cost(task, task.initial());
  }

  /** Runs the crafting search with no other to help it. */
  static Answer craft(Task task) {
    Relevance relevance = new Relevance(task);
    Cookbook book = new Cookbook(task, relevance, Position.of(relevance), Action::index);
    Meter meter = new Meter();
    ForwardSpace space = CompiledTask.of(task).exactSpace(meter);
    SearchRun run =
        new SearchRun(
            task,
            space,
            meter,
            start -> new CraftingSearch(book, Care.THOROUGH, space, meter, start));
    run.start(task.initial());
    return run.resume(new Slice().open(Budget.unlimited()));
  }
}
