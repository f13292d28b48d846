package dev.replan.games.skirmish;

import static dev.replan.games.skirmish.Guard.Target.CLOSE;
import static dev.replan.games.skirmish.Guard.Target.FAR;
import static dev.replan.games.skirmish.Guard.Target.IN_RANGE;
import static dev.replan.games.skirmish.Guard.Target.UNSEEN;

import dev.replan.games.skirmish.Guard.Target;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.EnumFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import dev.replan.planning.agent.Behaviour;
import dev.replan.planning.agent.Blackboard;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.BrainBuilder;
import dev.replan.planning.agent.Goal;
import dev.replan.planning.agent.Range;
import dev.replan.planning.agent.Status;
import dev.replan.worlds.kit.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/**
 * A guard's GOAP brain, after Martin Evans's guard and Filip Nygren's combat project. The two kinds
 * of guard are the same description with different actions. Costs are fixed and conditions
 * declarative, so that any planner can run it.
 */
final class Tactics {
  private static final int FRAMES_BETWEEN_GLANCES = 6;

  /** Further than this, fetching a thing is dearer than charging with bare fists. */
  static final int STEPS_TO_FETCH = 6;

  private final TaskBuilder domain = Task.domain("guard");
  private final List<Consumer<BrainBuilder<Guard>>> skills = new ArrayList<>();

  private final EnumFact<Target> target = domain.choice("target", Target.class);
  private final BoolFact lead = domain.bool("has a lead");
  private final BoolFact killed = domain.bool("target down");
  private final BoolFact armed = domain.bool("armed");
  private final BoolFact loaded = domain.bool("loaded");
  private final IntFact clips = domain.counter("clips", 0, Soldier.MOST_CLIPS);
  private final BoolFact gunNear = domain.bool("gun near");
  private final BoolFact ammunitionNear = domain.bool("ammunition near");
  private final BoolFact coverNear = domain.bool("cover near");
  private final BoolFact inCover = domain.bool("in cover");
  private final BoolFact prone = domain.bool("prone");
  private final BoolFact hit = domain.bool("just hit");
  private final BoolFact underFire = domain.bool("under fire");
  private final BoolFact inBlast = domain.bool("grenade near");

  private final Condition canShoot =
      loaded.isTrue().and(target.isNot(UNSEEN)).and(target.isNot(FAR));

  private Tactics() {}

  /** Builds a brain. Without the goals to survive, the same actions make a reckless guard. */
  static Brain<Guard> brain(GuardKind kind, boolean survive) {
    return new Tactics().build(kind, survive);
  }

  private Brain<Guard> build(GuardKind kind, boolean survive) {
    declareMovement();
    declareAttacks();
    declareSupplies();
    if (kind == GuardKind.RIFLEMAN) {
      declareFieldcraft();
    }
    BrainBuilder<Guard> brain =
        Brain.<Guard>builder(domain.build())
            .sense(this::watch)
            .sense(this::feel)
            .senseEvery(FRAMES_BETWEEN_GLANCES, this::glanceAround)
            .forget(hit, Guard.HIT_MEMORY)
            .forget(underFire, Guard.FIRE_MEMORY)
            .replanOn(target, underFire, gunNear, ammunitionNear)
            .goal(Goal.of("kill enemies", killed.isTrue()).repeating())
            .goal(
                Goal.of("stock up", clips.atLeast(1))
                    .when(lead.isFalse(), ammunitionNear.isTrue(), armed.isTrue())
                    .priority(1))
            .goal(
                Goal.of("stay loaded", loaded.isTrue())
                    .when(target.isNot(CLOSE), clips.atLeast(1))
                    .priority(2));
    if (survive) {
      brain.goal(Goal.of("escape the grenade", inBlast.isFalse()).priority(4));
    }
    if (survive && kind == GuardKind.RIFLEMAN) {
      brain.goal(
          Goal.of("get out of the fire", hit.isFalse().or(prone.isTrue().and(inCover.isFalse())))
              .when(target.isNot(CLOSE), loaded.isTrue().or(clips.atLeast(1)))
              .priority(3));
    }
    skills.forEach(skill -> skill.accept(brain));
    return brain.build();
  }

  private void declareMovement() {
    action("patrol", advance(UNSEEN))
        .requires(target.is(UNSEEN), prone.isFalse())
        .causes(target.set(FAR));
    action("approach", advance(FAR))
        .requires(target.is(FAR), prone.isFalse())
        .causes(target.set(IN_RANGE));
    action("charge", advance(IN_RANGE))
        .requires(target.is(IN_RANGE), prone.isFalse())
        .causes(target.set(CLOSE))
        .cost(20);
    action("dive", make(Move.DIVE))
        .requires(inBlast.isTrue())
        .causes(inBlast.set(false), prone.set(true));
    action("stand up", make(Move.RISE))
        .requires(prone.isTrue(), underFire.isFalse().or(target.is(CLOSE)))
        .causes(prone.set(false));
    action("risk standing up", make(Move.RISE))
        .requires(prone.isTrue())
        .causes(prone.set(false))
        .cost(5);
  }

  private void declareAttacks() {
    action("melee", reach(Guard::enemy, 1), (guard, memory) -> guard.attack(Move.PUNCH))
        .requires(target.is(CLOSE), prone.isFalse())
        .causes(killed.set(true));
    shot("shoot").requires(prone.isFalse()).cost(4);
  }

  // A walk may lose the enemy, so fetching predicts the worst. The plan heals if it is still there.
  private void declareSupplies() {
    action("reload", make(Move.RELOAD))
        .requires(armed.isTrue(), loaded.isFalse())
        .causes(clips.add(-1), loaded.set(true));
    action("take gun", reach(Guard::gun, 0), make(Move.PICK_UP_GUN))
        .requires(gunNear.isTrue(), armed.isFalse(), prone.isFalse())
        .causes(armed.set(true), loaded.set(true), target.set(UNSEEN))
        .cost(3);
    action("take ammunition", reach(Guard::ammunition, 0), make(Move.PICK_UP_CLIP))
        .requires(ammunitionNear.isTrue(), armed.isTrue(), prone.isFalse())
        .causes(clips.add(1), ammunitionNear.set(false), target.set(UNSEEN))
        .cost(3);
  }

  private void declareFieldcraft() {
    action("go prone", make(Move.DROP))
        .requires(hit.isTrue(), prone.isFalse(), inCover.isFalse())
        .causes(prone.set(true), hit.set(false))
        .cost(2);
    action("take cover", reach(Guard::cover, 0), (guard, memory) -> Status.SUCCESS)
        .requires(hit.isTrue(), coverNear.isTrue(), prone.isFalse(), inCover.isFalse())
        .causes(inCover.set(true), hit.set(false));
    action("duck", make(Move.DUCK)).requires(hit.isTrue(), inCover.isTrue()).causes(hit.set(false));
    action("crawl", advance(FAR))
        .requires(target.is(FAR), prone.isTrue())
        .causes(target.set(IN_RANGE));
    shot("shoot prone").requires(prone.isTrue()).cost(6);
    shot("shoot from cover").requires(inCover.isTrue()).cost(3);
  }

  /** Ranges are sensed every frame, never assumed, or a guard would fire at one who has left. */
  private void watch(Guard guard, Blackboard memory) {
    memory.set(target, guard.look()).set(lead, guard.hasLead()).set(inBlast, guard.body.inBlast);
  }

  private void feel(Guard guard, Blackboard memory) {
    Soldier body = guard.body;
    memory.set(armed, body.armed).set(loaded, body.rounds > 0).set(clips, body.clips);
    memory.set(prone, body.prone).set(inCover, body.inCover);
    if (guard.feelsHit()) {
      memory.set(hit, true).set(underFire, true);
    }
    if (memory.get(hit)) {
      memory.set(coverNear, guard.cover() != Terrain.NOWHERE);
    }
  }

  private void glanceAround(Guard guard, Blackboard memory) {
    memory.set(gunNear, !guard.body.armed && guard.stepsTo(guard.gun()) <= STEPS_TO_FETCH);
    memory.set(ammunitionNear, guard.stepsTo(guard.ammunition()) <= STEPS_TO_FETCH);
  }

  private ActionBuilder shot(String name) {
    return action(name, (guard, memory) -> guard.attack(Move.FIRE))
        .requires(canShoot)
        .causes(killed.set(true));
  }

  private ActionBuilder action(String name, Behaviour<Guard> behaviour) {
    return action(name, Range.anywhere(), behaviour);
  }

  /** Declares an action, and keeps its behaviour until there is a task to build the brain on. */
  private ActionBuilder action(String name, Range<Guard> range, Behaviour<Guard> behaviour) {
    ActionBuilder action = domain.action(name);
    skills.add(brain -> brain.perform(action, range, behaviour));
    return action;
  }

  /** Hunts until the enemy is no longer as far as it was, and reports how far it really is. */
  private Behaviour<Guard> advance(Target from) {
    return (guard, memory) -> {
      Target now = memory.get(target);
      if (now == from) {
        guard.search();
        return Status.RUNNING;
      }
      memory.set(target, now);
      return Status.SUCCESS;
    };
  }

  private static Behaviour<Guard> make(Move move) {
    return (guard, memory) -> guard.attempt(move);
  }

  private static Range<Guard> reach(ToIntFunction<Guard> place, int steps) {
    return Range.of(
        guard -> guard.stepsTo(place.applyAsInt(guard)) <= steps,
        guard -> guard.stepTowards(place.applyAsInt(guard)));
  }
}
