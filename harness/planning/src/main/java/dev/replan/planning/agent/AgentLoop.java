package dev.replan.planning.agent;

import dev.replan.planning.Action;

/** The steps of one agent's tick, which it runs itself or leaves to its crowd. */
final class AgentLoop<B> {
  private final B body;
  private final Perception<B> perception;
  private final Bindings<B> bindings;
  private final AgentParts parts;
  private final Blackboard memory;
  private final Executor<?> executor;
  private final Mishaps mishaps;
  private final Decider decider;
  private final BrainSignature signature;
  private final Turn turn = new Turn();
  private boolean ticking;
  private boolean inCrowd;

  AgentLoop(
      B body,
      Perception<B> perception,
      Bindings<B> bindings,
      AgentParts parts,
      Decider decider,
      BrainSignature signature) {
    this.body = body;
    this.perception = perception;
    this.bindings = bindings;
    this.parts = parts;
    this.memory = parts.memory();
    this.executor = parts.executor();
    this.mishaps = parts.mishaps();
    this.decider = decider;
    this.signature = signature;
  }

  /** Runs a whole tick on the brain's own budget. */
  void tickAlone() {
    refuseDuringTick();
    if (inCrowd) {
      throw new IllegalStateException("this agent is in a crowd: tick the crowd");
    }
    sense();
    if (decider.wantsTurn() || decider.hasLengthySearch()) {
      turn.openAlone(parts.settings().budget());
      think();
    }
    act();
  }

  void sense() {
    ticking = true;
    try {
      memory.nextTick();
      perception.update(body, memory, bindings, mishaps);
      if (parts.setbacks().expire(bindings, mishaps)) {
        decider.noteSetbacks(true);
      }
      decider.observe();
    } catch (Throwable thrown) {
      recover(thrown);
    } finally {
      ticking = false;
    }
  }

  /** Uses the turn that has been opened, and returns the steps played to check and heal plans. */
  long think() {
    long played = executor.forecast().played();
    ticking = true;
    try {
      if (bindings.dropTaken()) {
        decider.observe();
      }
      decider.think(turn);
    } catch (Throwable thrown) {
      recover(thrown);
    } finally {
      ticking = false;
    }
    return executor.forecast().played() - played;
  }

  /** Returns how urgently the agent wants a turn. */
  double urgency() {
    try {
      return decider.urgency();
    } catch (Throwable thrown) {
      mishaps.add(thrown);
      return Double.NEGATIVE_INFINITY;
    }
  }

  void act() {
    ticking = true;
    try {
      Action failed = executor.act(inCrowd);
      if (failed != null) {
        executor.abandon(failed + " failed");
        parts.setbacks().add(failed);
        decider.noteSetbacks(false);
      }
    } catch (Throwable thrown) {
      recover(thrown);
    } finally {
      ticking = false;
    }
  }

  /** A plan that cannot be checked cannot be trusted, so the agent starts afresh. */
  private void recover(Throwable thrown) {
    mishaps.add(thrown);
    halt("checking it threw " + thrown);
  }

  void halt(String reason) {
    if (executor.course() != null) {
      executor.abandon(reason);
    }
    decider.stop();
  }

  Turn turn() {
    return turn;
  }

  Decider decider() {
    return decider;
  }

  Mishaps mishaps() {
    return mishaps;
  }

  void join() {
    refuseDuringTick();
    if (inCrowd) {
      throw new IllegalArgumentException("this agent is already in a crowd");
    }
    inCrowd = true;
  }

  void leave() {
    inCrowd = false;
  }

  void requireNew() {
    if (memory.tick() > 0) {
      throw new IllegalStateException("only an agent that has never ticked can be loaded");
    }
  }

  void checkSignature(Archive archive) {
    signature.transfer(archive);
  }

  void transfer(Archive archive) {
    archive.use(parts.task());
    memory.transfer(archive);
    turn.transfer(archive);
    parts.setbacks().transfer(archive);
    decider.transfer(archive);
  }

  void refuseDuringTick() {
    if (ticking) {
      throw new IllegalStateException("this agent is in the middle of a tick");
    }
  }
}
