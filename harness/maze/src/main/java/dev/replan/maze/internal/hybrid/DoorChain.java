package dev.replan.maze.internal.hybrid;

import dev.replan.worlds.Simulation.Timing;

/** A door as a two-state Markov chain, and what the time of an action costs, at one pace. */
final class DoorChain {
  private static final int TICKS_PER_MOVE = 4;

  /** Ages are looked up by the tick, and the last entry stands for all that are older. */
  private static final int TICKS = 512;

  /** Keeps a quotient of two entries finite. */
  private static final double LEAST_MEMORY = 1e-100;

  /** How many needed doors stand open during a push, on average, and may close for good. */
  private static final double DOORS_AT_STAKE = 0.6;

  /** The share of the doors that close on the way back to a button for which there is no cure. */
  private static final double FATAL_SHARE = 0.5;

  private final Pace pace;
  private final double move;
  private final double push;
  private final double ticksPerSecond;
  private final double openShare;
  private final double passing;
  private final double moveWorth;
  private final double pushWorth;
  private final double[] memory = new double[TICKS];
  private final double[] tendedMemory = new double[TICKS];

  DoorChain(Pace pace, Timing move, Timing push) {
    this.pace = pace;
    this.move = move.ready();
    this.push = push.ready();
    this.ticksPerSecond = TICKS_PER_MOVE / this.move;
    this.openShare = pace.openShare();
    this.passing = openShare + (1 - openShare) * StrictMath.exp(-pace.changing() * move.test());
    this.moveWorth = StrictMath.exp(-pace.urgency() * this.move);
    this.pushWorth =
        StrictMath.exp(-(pace.urgency() + DOORS_AT_STAKE * pace.closing()) * this.push);
    double perTick = StrictMath.exp(-pace.changing() / ticksPerSecond);
    double tendedPerTick = 1;
    memory[0] = 1;
    tendedMemory[0] = 1;
    for (int tick = 1; tick < TICKS; tick++) {
      if (tick % TICKS_PER_MOVE == 1) {
        double lost = 1 - worthOfGoingBack(tick / TICKS_PER_MOVE + 1);
        tendedPerTick = StrictMath.exp(-pace.changing() * lost / ticksPerSecond);
      }
      memory[tick] = Math.max(LEAST_MEMORY, memory[tick - 1] * perTick);
      tendedMemory[tick] = Math.max(LEAST_MEMORY, tendedMemory[tick - 1] * tendedPerTick);
    }
  }

  Pace pace() {
    return pace;
  }

  /** Returns the chance that a door which is open when a move starts lets it through. */
  double passing() {
    return passing;
  }

  double moveSeconds() {
    return move;
  }

  double pushSeconds() {
    return push;
  }

  /** Returns the share of the worth that is left after the time of a move. */
  double moveWorth() {
    return moveWorth;
  }

  /** Returns the same for a push, during which a door that is needed may close as well. */
  double pushWorth() {
    return pushWorth;
  }

  /** Returns the chance that a door is open, from that chance so many seconds before. */
  double openAfter(double chance, double age) {
    return openShare + (chance - openShare) * StrictMath.exp(-pace.changing() * age);
  }

  /** Returns the chance to get through a door that was closed so many seconds before the move. */
  double passClosed(double age) {
    return passing * openShare * (1 - memory[ticks(age)]);
  }

  /** Returns the chance to get through a door that was open so many seconds before the move. */
  double passOpen(double age) {
    return passing * (openShare + (1 - openShare) * memory[ticks(age)]);
  }

  /**
   * Returns the same for a door whose button the agent is walking away from. If it sees the door
   * close, it can go back and push again, so a closing counts only as far as that fails or delays.
   *
   * @param moves how far the agent was from the button at first
   */
  double passTended(double age, int moves) {
    int from = Math.min(TICKS - 1, moves * TICKS_PER_MOVE);
    int to = Math.min(TICKS - 1, from + ticks(age));
    double kept = tendedMemory[to] / tendedMemory[from];
    double secondTry = to < TICKS_PER_MOVE / 2 ? moveWorth * pushWorth : 0;
    return (passing + (1 - passing) * secondTry) * (openShare + (1 - openShare) * kept);
  }

  /** Each door on the way back must stay open from when it was passed until it is passed again. */
  private double worthOfGoingBack(int moves) {
    double risk = FATAL_SHARE * pace.closing() * (moves + 1);
    return StrictMath.exp(-move * moves * (risk + 2 * pace.urgency()));
  }

  private int ticks(double age) {
    return Math.min(TICKS - 1, (int) (age * ticksPerSecond + 0.5));
  }
}
