package dev.replan.games.skirmish;

import dev.replan.games.skirmish.Guard.Target;
import dev.replan.planning.agent.Status;
import dev.replan.worlds.Episode;
import dev.replan.worlds.kit.GameAgent;
import dev.replan.worlds.kit.Terrain;

/** A behaviour tree with every tactic that the planning guard has, run afresh each frame. */
public final class ReactiveGuard extends GameAgent {
  public ReactiveGuard() {
    super("guard-reactive", SkirmishWorld.class);
  }

  @Override
  public void run(Episode episode) {
    SkirmishSimulation skirmish = (SkirmishSimulation) episode.simulation();
    GuardKind kind = ((SkirmishWorld) episode.world()).guard();
    skirmish.play(episode, new Tree(skirmish.guardIn(episode), kind)::tick);
  }

  /** The branches, the most urgent first. Each says whether it has taken the frame. */
  static final class Tree {
    private final Guard guard;
    private final Soldier body;
    private final boolean trained;
    private Target target = Target.UNSEEN;
    private int framesSinceHit = Guard.FIRE_MEMORY;
    private boolean hitAnswered;

    Tree(Guard guard, GuardKind kind) {
      this.guard = guard;
      this.body = guard.body;
      this.trained = kind == GuardKind.RIFLEMAN;
    }

    void tick() {
      target = guard.look();
      framesSinceHit++;
      if (guard.feelsHit()) {
        framesSinceHit = 0;
        hitAnswered = false;
      }
      if (body.inBlast) {
        guard.attempt(Move.DIVE);
      } else if (!melee() && !getOutOfTheFire() && !resupply() && !shoot()) {
        advance();
      }
    }

    private boolean melee() {
      if (target != Target.CLOSE) {
        return false;
      }
      if (body.prone || guard.stepsTo(guard.enemy()) > 1) {
        walk(guard.enemy());
      } else {
        guard.attack(Move.PUNCH);
      }
      return true;
    }

    private boolean getOutOfTheFire() {
      boolean canReturnFire = body.rounds > 0 || body.clips > 0;
      if (!trained || !canReturnFire || hitAnswered || framesSinceHit >= Guard.HIT_MEMORY) {
        return false;
      }
      if (body.inCover) {
        hitAnswered = guard.attempt(Move.DUCK) == Status.SUCCESS;
      } else if (body.prone) {
        return false;
      } else if (guard.cover() != Terrain.NOWHERE) {
        guard.stepTowards(guard.cover());
        hitAnswered = body.inCover;
      } else {
        hitAnswered = guard.attempt(Move.DROP) == Status.SUCCESS;
      }
      return true;
    }

    private boolean resupply() {
      if (!body.armed) {
        return fetch(guard.gun(), Move.PICK_UP_GUN);
      }
      if (body.rounds == 0 && body.clips > 0) {
        guard.attempt(Move.RELOAD);
        return true;
      }
      return body.clips == 0
          && (body.rounds == 0 || !guard.hasLead())
          && fetch(guard.ammunition(), Move.PICK_UP_CLIP);
    }

    private boolean shoot() {
      if (target != Target.IN_RANGE || body.rounds == 0) {
        return false;
      }
      if (body.prone && !body.inCover && !staysDown()) {
        guard.attempt(Move.RISE);
      } else {
        guard.attack(Move.FIRE);
      }
      return true;
    }

    private void advance() {
      if (body.prone && !(target == Target.FAR && body.rounds > 0 && staysDown())) {
        guard.attempt(Move.RISE);
      } else {
        guard.search();
      }
    }

    private boolean staysDown() {
      return trained && framesSinceHit < Guard.FIRE_MEMORY;
    }

    private boolean fetch(int cell, Move pickUp) {
      int steps = guard.stepsTo(cell);
      if (steps == 0) {
        guard.attempt(pickUp);
      } else if (steps <= Tactics.STEPS_TO_FETCH) {
        walk(cell);
      }
      return steps <= Tactics.STEPS_TO_FETCH;
    }

    private void walk(int cell) {
      if (body.prone) {
        guard.attempt(Move.RISE);
      } else {
        guard.stepTowards(cell);
      }
    }
  }
}
