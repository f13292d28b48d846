package dev.replan.games.creature;

import static dev.replan.planning.htn.Htn.compound;
import static dev.replan.planning.htn.Htn.method;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.agent.Behaviour;
import dev.replan.planning.agent.Blackboard;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.Range;
import dev.replan.planning.agent.Status;
import dev.replan.planning.htn.Htn;
import java.util.function.ToIntFunction;

/** The creature's hierarchical task network, after the "Tamable Creatures" project. */
final class Instincts {
  private static final TaskBuilder DOMAIN = Task.domain("instincts");

  private static final BoolFact HUNGRY = DOMAIN.bool("hungry");
  private static final BoolFact TIRED = DOMAIN.bool("tired");
  private static final BoolFact HOLDS_FOOD = DOMAIN.bool("holds food");
  private static final BoolFact KNOWS_FOOD = DOMAIN.bool("knows food");
  private static final BoolFact KNOWS_FRUIT = DOMAIN.bool("knows fruit");
  private static final BoolFact CURIOUS = DOMAIN.bool("has seen something new");
  private static final BoolFact AT_MOUTH = DOMAIN.bool("at the cave's mouth");
  private static final BoolFact IN_CAVE = DOMAIN.bool("in cave");

  private static final ActionBuilder EAT =
      DOMAIN
          .action("eat")
          .requires(HOLDS_FOOD.isTrue())
          .causes(HOLDS_FOOD.set(false), HUNGRY.set(false));
  private static final ActionBuilder TAKE_FOOD = fetch("take food", KNOWS_FOOD);
  private static final ActionBuilder PICK_FRUIT = fetch("pick fruit", KNOWS_FRUIT);
  private static final ActionBuilder GO_HOME = DOMAIN.action("go home").causes(AT_MOUTH.set(true));
  private static final ActionBuilder ENTER =
      DOMAIN.action("enter cave").requires(AT_MOUTH.isTrue()).causes(IN_CAVE.set(true));
  private static final ActionBuilder SLEEP =
      DOMAIN.action("sleep").requires(IN_CAVE.isTrue()).causes(TIRED.set(false));
  private static final ActionBuilder LEAVE = DOMAIN.action("leave cave").causes(IN_CAVE.set(false));
  private static final ActionBuilder INVESTIGATE =
      DOMAIN.action("investigate").requires(CURIOUS.isTrue()).causes(CURIOUS.set(false));
  private static final ActionBuilder STROLL = DOMAIN.action("stroll");
  private static final ActionBuilder LOITER = DOMAIN.action("loiter");

  /** A hungry creature that knows no food backtracks out of "feed", and so goes on exploring. */
  static final Htn NETWORK =
      Htn.of(
          DOMAIN.build(),
          compound(
              "live",
              method("feed")
                  .when(HUNGRY.isTrue())
                  .then(
                      compound(
                          "get a meal",
                          method("eat what it holds").when(HOLDS_FOOD.isTrue()).then(EAT),
                          method("scavenge").then(TAKE_FOOD).call("get a meal"),
                          method("forage").then(PICK_FRUIT).call("get a meal"))),
              method("rest").when(TIRED.isTrue()).achieve(IN_CAVE.isTrue()).then(SLEEP, LEAVE),
              method("explore").then(INVESTIGATE),
              method("wander").then(STROLL, LOITER)));

  static final Brain<Creature> BRAIN =
      Brain.<Creature>builder(NETWORK.task())
          .htn(NETWORK)
          .senseEvery(2, Instincts::see)
          .senseEvery(5, (creature, memory) -> memory.set(HUNGRY, creature.isHungry()))
          .senseEvery(5, (creature, memory) -> memory.set(TIRED, creature.isTired()))
          .sense(Instincts::feel)
          .perform(EAT, deed(Deed.EAT))
          .perform(TAKE_FOOD, at(creature -> creature.nearest(Look.FOOD)), deed(Deed.PICK_UP))
          .perform(PICK_FRUIT, at(creature -> creature.nearest(Look.FRUIT)), deed(Deed.PICK_UP))
          .perform(GO_HOME, Range.of(Instincts::isAtMouth, Instincts::headHome), arrive())
          .perform(ENTER, at(Creature::cave), arrive())
          .perform(SLEEP, Instincts::sleep)
          .perform(LEAVE, at(Creature::caveMouth), arrive())
          .perform(INVESTIGATE, at(creature -> creature.nearest(Look.UNFAMILIAR)), deed(Deed.SNIFF))
          .perform(STROLL, at(Creature::stroll), Behaviour.instant(Creature::chooseStroll))
          .perform(LOITER, deed(Deed.LOITER))
          .build();

  private Instincts() {}

  private static ActionBuilder fetch(String name, BoolFact known) {
    return DOMAIN
        .action(name)
        .requires(known.isTrue(), HOLDS_FOOD.isFalse())
        .causes(HOLDS_FOOD.set(true), known.set(false));
  }

  private static void see(Creature creature, Blackboard memory) {
    creature.lookAround();
    recall(creature, memory);
  }

  private static void recall(Creature creature, Blackboard memory) {
    memory.set(KNOWS_FOOD, creature.knows(Look.FOOD));
    memory.set(KNOWS_FRUIT, creature.knows(Look.FRUIT));
    memory.set(CURIOUS, creature.knows(Look.UNFAMILIAR));
  }

  private static void feel(Creature creature, Blackboard memory) {
    memory.set(HOLDS_FOOD, creature.holdsFood());
    memory.set(AT_MOUTH, isAtMouth(creature));
    memory.set(IN_CAVE, creature.stepsTo(creature.cave()) == 0);
  }

  /** Once done, a deed reports what the creature now knows, which overrides the prediction. */
  private static Behaviour<Creature> deed(Deed deed) {
    return (creature, memory) -> {
      Status status = creature.attempt(deed);
      if (status == Status.SUCCESS) {
        recall(creature, memory);
        memory.set(HUNGRY, creature.isHungry());
      }
      return status;
    };
  }

  private static Status sleep(Creature creature, Blackboard memory) {
    if (!memory.get(TIRED)) {
      return Status.SUCCESS;
    }
    creature.attempt(Deed.NAP);
    return Status.RUNNING;
  }

  private static boolean isAtMouth(Creature creature) {
    return creature.stepsTo(creature.cave()) <= 1;
  }

  private static boolean headHome(Creature creature) {
    return creature.stepTowards(creature.cave());
  }

  private static Behaviour<Creature> arrive() {
    return (creature, memory) -> Status.SUCCESS;
  }

  private static Range<Creature> at(ToIntFunction<Creature> place) {
    return Range.of(
        creature -> creature.stepsTo(place.applyAsInt(creature)) == 0,
        creature -> creature.stepTowards(place.applyAsInt(creature)));
  }
}
