package dev.replan.benchmarks;

import dev.replan.planning.Answer;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.EnumFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.goap.Goap;
import dev.replan.planning.goap.Search;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The cheapest plan for a cake, seven steps long, among actions that have nothing to do with it.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class CakeBenchmark {
  private enum Place {
    KITCHEN,
    SHOP
  }

  @Param({"0", "50"})
  public int irrelevant;

  private Task task;
  private Goap goap;
  private Search forward;
  private Search backward;

  @Setup
  public void prepare() {
    task = cake(irrelevant);
    goap = Goap.forward(task);
    forward = goap.newSearch();
    backward = Goap.backward(task).newSearch();
    for (Answer answer : List.of(plan(), planBackward())) {
      if (!(answer instanceof Answer.Solved solved && solved.plan().length() == 7)) {
        throw new IllegalStateException("expected a plan of seven steps, but got " + answer);
      }
    }
  }

  /** A search that is kept between plans, as an agent keeps its own. No plan is cached. */
  @Benchmark
  public Answer plan() {
    return forward.plan(task.initial());
  }

  @Benchmark
  public Answer planBackward() {
    return backward.plan(task.initial());
  }

  @Benchmark
  public Answer planWithNewSearch() {
    return goap.plan(task.initial());
  }

  /** What a game pays once for each goal, and the other benchmarks leave out. */
  @Benchmark
  public Goap prepareGoal() {
    return Goap.forward(task);
  }

  private static Task cake(int irrelevant) {
    TaskBuilder domain = Task.domain("cake");
    EnumFact<Place> at = domain.choice("at", Place.class);
    BoolFact flour = domain.bool("flour");
    BoolFact sugar = domain.bool("sugar");
    IntFact eggs = domain.counter("eggs", 0, 12);
    BoolFact cake = domain.bool("cake");
    Condition inShop = at.is(Place.SHOP);
    domain.actions(
        "go to", List.of(Place.values()), (go, to) -> go.requires(at.isNot(to)).causes(at.set(to)));
    domain.action("buy flour").requires(inShop).causes(flour.set(true));
    domain.action("buy sugar").requires(inShop).causes(sugar.set(true));
    domain.action("buy egg").requires(inShop).causes(eggs.add(1));
    domain
        .action("bake")
        .requires(at.is(Place.KITCHEN), flour.isTrue(), sugar.isTrue())
        .causes(flour.set(false), sugar.set(false), eggs.add(-2), cake.set(true));
    for (int i = 0; i < irrelevant; i++) {
      domain.action("hum " + i).causes(domain.bool("hummed " + i).set(true));
    }
    return domain.goal(cake.isTrue()).build();
  }
}
