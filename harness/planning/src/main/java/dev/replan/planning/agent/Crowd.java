package dev.replan.planning.agent;

import dev.replan.planning.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * Agents, of any brains, that tick together and share one budget for thinking. All sense, then as
 * many think as the budget allows, and then all act. A crowd belongs to one thread at a time.
 */
public final class Crowd {
  private static final String REMOVED = "the agent left its crowd";

  private final List<CrowdMember> members = new ArrayList<>();
  private final Map<Agent<?>, CrowdMember> byAgent = new HashMap<>();
  private final Scheduler scheduler;
  private final Mishaps mishaps = new Mishaps();
  private BiConsumer<Agent<?>, Throwable> onError = (agent, thrown) -> mishaps.add(thrown);
  private boolean ticking;
  private boolean anyLeaving;

  /**
   * Makes an empty crowd.
   *
   * @param budgetPerTick evaluations, which give the same game on every machine, or time, or both
   */
  public Crowd(Budget budgetPerTick) {
    if (budgetPerTick.evaluations() < 1 || budgetPerTick.nanos() < 1) {
      throw new IllegalArgumentException("a crowd's budget must be more than nothing");
    }
    this.scheduler = new Scheduler(budgetPerTick);
  }

  /** Adds an agent and returns it. One that is added during a tick starts in the next. */
  public <B> Agent<B> add(Agent<B> agent) {
    agent.loop().join();
    CrowdMember member = new CrowdMember(agent);
    members.add(member);
    byAgent.put(agent, member);
    return agent;
  }

  /**
   * Takes an agent out and {@linkplain Agent#stop stops} it. During a tick, it does nothing more
   * and is stopped at the tick's end.
   *
   * @return whether it was in this crowd
   */
  public boolean remove(Agent<?> agent) {
    CrowdMember member = byAgent.remove(agent);
    if (member == null) {
      return false;
    }
    member.leaving = true;
    anyLeaving = true;
    if (!ticking) {
      finish();
    }
    return true;
  }

  /** Returns the agents in the order in which they were added, which is the order of a tick. */
  public List<Agent<?>> agents() {
    return members.stream().filter(m -> !m.leaving).<Agent<?>>map(m -> m.agent).toList();
  }

  /** Sends what the game's code throws for an agent to a handler, and not to the tick's caller. */
  public Crowd onError(BiConsumer<Agent<?>, Throwable> handler) {
    onError = Objects.requireNonNull(handler);
    return this;
  }

  /**
   * Ticks every agent. If the game's code throws, the tick is finished for all, and the first
   * exception then goes on to the caller.
   */
  public void tick() {
    refuseDuringTick();
    ticking = true;
    try {
      int count = members.size();
      scheduler.beginFrame();
      for (int i = 0; i < count; i++) {
        CrowdMember member = members.get(i);
        if (!member.leaving) {
          member.loop.sense();
          scheduler.enqueue(member, i);
        }
      }
      scheduler.think();
      for (int i = 0; i < count; i++) {
        CrowdMember member = members.get(i);
        if (!member.leaving) {
          member.loop.act();
          report(member.agent);
        }
      }
    } finally {
      ticking = false;
    }
    finish();
  }

  /** Returns how many agents were left with thinking to do by the latest tick. */
  public int waiting() {
    return (int) members.stream().filter(m -> m.wantsTurn() || m.wantsSeat()).count();
  }

  /** Saves a crowd whose notes and targets are all strings, numbers or booleans. */
  public byte[] save() {
    return save(ObjectIds.none());
  }

  /** Returns every agent as {@link Agent#save} would, and who is next to think. */
  public byte[] save(ObjectIds ids) {
    refuseDuringTick();
    return SaveFile.write(SaveFile.Kind.CROWD, ids, this::checkSignatures, this::transfer);
  }

  /** Loads what {@link #save()} returned. */
  public Crowd load(byte[] save) {
    return load(save, ObjectIds.none());
  }

  /**
   * Goes on where a saved crowd stopped. Add a newly spawned agent for each saved one first, in the
   * order of {@link #agents()}.
   *
   * @throws IllegalArgumentException as {@link Agent#load} does, or if the number of agents differs
   * @throws IllegalStateException if an agent has already ticked
   */
  public Crowd load(byte[] save, ObjectIds ids) {
    refuseDuringTick();
    members.forEach(member -> member.loop.requireNew());
    SaveFile.read(save, SaveFile.Kind.CROWD, ids, this::checkSignatures, this::transfer);
    return this;
  }

  private void checkSignatures(Archive archive) {
    int saved = archive.integer(members.size());
    if (saved != members.size()) {
      throw new IllegalArgumentException(
          "the save has " + saved + " agents, but this crowd has " + members.size());
    }
    for (int i = 0; i < saved; i++) {
      try {
        members.get(i).loop.checkSignature(archive);
      } catch (IllegalArgumentException other) {
        throw new IllegalArgumentException("agent " + (i + 1) + ": " + other.getMessage(), other);
      }
    }
  }

  private void transfer(Archive archive) {
    for (CrowdMember member : members) {
      member.loop.transfer(archive);
      member.transfer(archive);
    }
    scheduler.transfer(archive, members);
  }

  /** Stopping an agent runs the game's code, which may remove further agents. */
  private void finish() {
    ticking = true;
    try {
      while (anyLeaving) {
        anyLeaving = false;
        List<CrowdMember> leavers = members.stream().filter(member -> member.leaving).toList();
        members.removeIf(member -> member.leaving);
        for (CrowdMember member : leavers) {
          scheduler.forget(member);
          member.loop.leave();
          member.loop.halt(REMOVED);
          report(member.agent);
        }
      }
    } finally {
      ticking = false;
    }
    mishaps.rethrow();
  }

  private void report(Agent<?> agent) {
    Throwable thrown = agent.loop().mishaps().take();
    if (thrown != null) {
      try {
        onError.accept(agent, thrown);
      } catch (Throwable again) {
        mishaps.add(again);
      }
    }
  }

  private void refuseDuringTick() {
    if (ticking) {
      throw new IllegalStateException("this crowd is in the middle of a tick");
    }
  }
}
