package dev.replan.planning.agent;

/** An agent with its places in a crowd's queues. */
final class CrowdMember {
  static final long NOT_WAITING = Long.MAX_VALUE;

  final Agent<?> agent;
  final AgentLoop<?> loop;
  boolean leaving;

  /** The frames since which the agent has waited for a turn, and for a seat. */
  long waitsSince = NOT_WAITING;

  long standsSince = NOT_WAITING;

  /** Whether it goes to the back of the queue in the next frame. */
  boolean hadItsTurn;

  // These hold for one frame.
  int place;
  double urgency;
  boolean served;
  boolean sat;
  boolean standing;

  CrowdMember(Agent<?> agent) {
    this.agent = agent;
    this.loop = agent.loop();
  }

  boolean wantsTurn() {
    return !leaving && loop.decider().wantsTurn();
  }

  boolean wantsSeat() {
    return !leaving && loop.decider().hasLengthySearch();
  }

  void transfer(Archive archive) {
    waitsSince = archive.number(waitsSince);
    hadItsTurn = archive.flag(hadItsTurn);
    standsSince = archive.number(standsSince);
  }
}
