package dev.replan.planning.agent;

import static dev.replan.planning.htn.Htn.compound;
import static dev.replan.planning.htn.Htn.method;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Budget;
import dev.replan.planning.Condition;
import dev.replan.planning.IntFact;
import dev.replan.planning.PerTarget;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.htn.Compound;
import dev.replan.planning.htn.Htn;
import dev.replan.planning.htn.Method;
import dev.replan.planning.htn.Parameterised;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A small seeded game with everything that an agent keeps: targets, notes, noise and setbacks. */
final class Grove {
  record Tree(int x) {}

  /** A woodcutter's body. */
  static final class Cutter {
    final Grove grove;
    int x;
    int work;
    int felled;

    Cutter(Grove grove, int x) {
      this.grove = grove;
      this.x = x;
    }

    int distance(Tree tree) {
      return Math.abs(tree.x() - x);
    }
  }

  static final ObjectIds IDS =
      ObjectIds.of(tree -> "" + ((Tree) tree).x(), id -> new Tree(Integer.parseInt(id)));

  private static final TaskBuilder DOMAIN = Task.domain("grove");
  static final Role<Tree> TREES = Role.of(DOMAIN, "tree", 3);
  static final PerTarget<Slot<Tree>, IntFact> DISTANCE = TREES.counters("distance", 0, 99);
  static final PerTarget<Slot<Tree>, BoolFact> MARKED = TREES.bools("marked");
  static final IntFact WOOD = DOMAIN.counter("wood", 0, 2);
  private static final IntFact MOOD = DOMAIN.counter("mood", 0, 9);
  private static final IntFact VERSE = DOMAIN.counter("verse", 0, 99);
  private static final IntFact TUNE = DOMAIN.counter("tune", 0, 99);
  private static final BoolFact SUNG = DOMAIN.bool("sung");
  private static final BoolFact RESTED = DOMAIN.bool("rested");
  private static final Blackboard.Note<Tree> LATEST = new Blackboard.Note<>("latest");
  private static final Blackboard.Note<Integer> NAPS = new Blackboard.Note<>("naps");

  private static final PerTarget<Slot<Tree>, ActionBuilder> MARK =
      TREES.actions(
          "mark",
          (mark, tree) ->
              mark.causes(MARKED.of(tree).set(true))
                  .cost(1, s -> s.get(DISTANCE.of(tree)), DISTANCE.of(tree)));
  private static final PerTarget<Slot<Tree>, ActionBuilder> FELL =
      TREES.actions(
          "fell",
          (fell, tree) ->
              fell.requires(MARKED.of(tree).isTrue()).causes(tree.usedUp(), WOOD.add(1)));
  private static final ActionBuilder SELL = DOMAIN.action("sell").causes(WOOD.set(0));
  private static final ActionBuilder NAP = DOMAIN.action("nap").causes(RESTED.set(true));
  private static final List<ActionBuilder> MUSIC =
      List.of(
          DOMAIN.action("rhyme").causes(VERSE.add(1)),
          DOMAIN.action("hum").causes(TUNE.add(1)),
          DOMAIN
              .action("sing")
              .requires(
                  Condition.named(
                      "ready", s -> s.get(VERSE) == 24 && s.get(TUNE) == 24, VERSE, TUNE))
              .causes(SUNG.set(true)));
  private static final Task TASK = DOMAIN.build();

  final List<Tree> trees = new ArrayList<>();
  final List<String> log = new ArrayList<>();
  Claims claims = new Claims();

  static BrainBuilder<Cutter> body() {
    BrainBuilder<Cutter> brain = Brain.builder(TASK);
    brain.track(
        Tracker.<Cutter, Tree>of(TREES, cutter -> cutter.grove.trees)
            .nearest(Cutter::distance)
            .measuring(DISTANCE, Cutter::distance)
            .claiming(cutter -> cutter.grove.claims));
    brain.performEach(MARK, Grove::beside, tree -> (cutter, memory) -> Status.SUCCESS);
    brain.performEach(FELL, Grove::felling).perform(SELL, (cutter, memory) -> Status.SUCCESS);
    MUSIC.forEach(action -> brain.perform(action, (cutter, memory) -> Status.SUCCESS));
    return brain.perform(NAP, Grove::nap);
  }

  static Goal gather() {
    return Goal.of("gather", WOOD.atLeast(2)).priority(5).repeating(WOOD.set(0));
  }

  static Method work() {
    Parameterised<Slot<Tree>> fell =
        compound(
            "fell",
            TREES.slots(),
            tree -> List.of(method("m").when(WOOD.atMost(1)).then(MARK.of(tree), FELL.of(tree))));
    Compound nearest = fell.selectLowest("nearest", (s, tree) -> s.get(DISTANCE.of(tree)));
    return method("gather").then(nearest).then(nearest).then(SELL);
  }

  static Brain<Cutter> simple(boolean htn) {
    return (htn
            ? body()
                .htn(
                    Htn.of(
                        TASK,
                        compound("live", work(), method("clear").when(WOOD.atLeast(1)).then(SELL))))
            : body().goal(gather()))
        .build();
  }

  /** Returns a brain with a goal that takes a lengthy search, and priorities that cross. */
  static Brain<Cutter> restless(boolean htn, Budget budget) {
    BrainBuilder<Cutter> brain = body().budgetPerTick(budget).retryAfter(7).forget(RESTED, 25);
    brain.senseEvery(3, (cutter, memory) -> memory.set(MOOD, (int) (memory.tick() * 7 / 5 % 10)));
    if (htn) {
      Method sing = method("sing").when(SUNG.isFalse()).achieve(SUNG.isTrue());
      Method rest = method("rest").when(RESTED.isFalse()).startIf(MOOD.atLeast(8)).then(NAP);
      return brain
          .htn(Htn.of(TASK, compound("live", rest, sing, work(), method("clear").then(SELL))))
          .build();
    }
    brain.goal(Goal.of("rest", RESTED.isTrue()).priority(s -> s.get(MOOD)));
    return brain
        .goal(Goal.of("sing", SUNG.isTrue()).priority(7))
        .goal(gather())
        .noise(0.3)
        .replanOn(MOOD)
        .build();
  }

  private static Range<Cutter> beside(Slot<Tree> slot) {
    Navigator<Cutter, Tree> walking =
        new Navigator<>() {
          @Override
          public double distance(Cutter cutter, Tree tree) {
            return cutter.distance(tree);
          }

          @Override
          public boolean stepTowards(Cutter cutter, Tree tree) {
            cutter.x += Integer.signum(tree.x() - cutter.x);
            return true;
          }
        };
    return walking.within(0, (cutter, memory) -> memory.get(slot));
  }

  private static Behaviour<Cutter> felling(Slot<Tree> slot) {
    return new Behaviour<>() {
      @Override
      public void start(Cutter cutter, Blackboard memory) {
        cutter.work = 0;
      }

      @Override
      public Status perform(Cutter cutter, Blackboard memory) {
        if (++cutter.work < 3) {
          return Status.RUNNING;
        }
        Tree tree = memory.get(slot);
        assertThat(cutter.grove.trees.remove(tree)).as("%s still stands", tree).isTrue();
        cutter.grove.log.add("felled " + tree + " after " + memory.get(LATEST));
        cutter.felled++;
        memory.set(LATEST, tree);
        return Status.SUCCESS;
      }

      @Override
      public void cancel(Cutter cutter, Blackboard memory) {
        cutter.grove.log.add("spared " + memory.get(slot));
      }
    };
  }

  private static Status nap(Cutter cutter, Blackboard memory) {
    int naps = Objects.requireNonNullElse(memory.get(NAPS), 0) + 1;
    memory.set(NAPS, naps);
    return naps % 4 != 0 ? Status.RUNNING : naps % 12 == 0 ? Status.FAILURE : Status.SUCCESS;
  }

  Agent<Cutter> spawn(Brain<Cutter> brain, Cutter cutter, long seed) {
    return brain.spawn(cutter, seed).listen(AgentListener.log(log::add));
  }

  Grove plant(int... places) {
    IntStream.of(places).forEach(x -> trees.add(new Tree(x)));
    return this;
  }

  /** Grows a tree, or blows one down. */
  void weather(SplittableRandom random) {
    Tree tree = new Tree(random.nextInt(16));
    if (!trees.contains(tree)) {
      trees.add(tree);
    } else if (random.nextInt(4) == 0) {
      trees.remove(tree);
    }
  }
}
