package dev.replan.planning.agent;

import dev.replan.planning.Budget;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Shares a frame's budget among the agents that want to think. The most urgent get the first half,
 * those that have waited longest the third quarter, and lengthy searches the last. What one queue
 * leaves goes to the others.
 */
final class Scheduler {
  private static final long UNLIMITED = Long.MAX_VALUE;
  private static final int QUARTERS = 4;

  /** Once in so many frames each of the other queues goes first, with a quarter. */
  private static final int FRAMES_PER_ROUND = 7;

  /** Playing a step of a plan through takes about this many times less than an evaluation. */
  private static final int STEPS_PER_EVALUATION = 8;

  private static final Comparator<CrowdMember> BY_WAIT =
      (one, other) ->
          one.waitsSince != other.waitsSince
              ? Long.compare(one.waitsSince, other.waitsSince)
              : Integer.compare(one.place, other.place);

  private static final Comparator<CrowdMember> BY_URGENCY =
      (one, other) ->
          one.urgency != other.urgency
              ? Double.compare(other.urgency, one.urgency)
              : BY_WAIT.compare(one, other);

  private final Budget budget;
  private final PriorityQueue<CrowdMember> urgent = new PriorityQueue<>(BY_URGENCY);
  private final PriorityQueue<CrowdMember> oldest = new PriorityQueue<>(BY_WAIT);
  private final Seats seats = new Seats();

  private long frame;
  private long spent;
  private long began;
  private long nanos;

  Scheduler(Budget budget) {
    this.budget = budget;
  }

  void beginFrame() {
    frame++;
    urgent.clear();
    oldest.clear();
    seats.beginFrame();
    began = budget.nanos() == UNLIMITED ? 0 : System.nanoTime();
  }

  /** Queues an agent that has sensed for whatever it wants. */
  void enqueue(CrowdMember member, int place) {
    member.place = place;
    member.served = false;
    member.sat = false;
    if (member.wantsTurn()) {
      member.waitsSince = member.hadItsTurn ? frame : Math.min(member.waitsSince, frame);
      member.urgency = member.loop.urgency();
      urgent.add(member);
      oldest.add(member);
    } else {
      member.waitsSince = CrowdMember.NOT_WAITING;
    }
    member.hadItsTurn = false;
    member.standing = false;
    seats.review(member, frame);
  }

  /** Sensing counts against a budget in time, but leaves at least a quarter of it for thinking. */
  void think() {
    spent = 0;
    nanos = budget.nanos();
    if (nanos != UNLIMITED) {
      long now = System.nanoTime();
      nanos = Math.max(nanos - (now - began), nanos / QUARTERS + 1);
      began = now;
    }
    // Healing and outside planners cannot pause, so the first queue can use up any frame.
    if (frame % FRAMES_PER_ROUND == 0) {
      serve(oldest, 1);
    } else if (frame % FRAMES_PER_ROUND == FRAMES_PER_ROUND / 2) {
      serveSeats(1);
    }
    serve(urgent, 2);
    serve(oldest, 3);
    serveSeats(QUARTERS);
    serve(urgent, QUARTERS);
    serveSeats(QUARTERS);
  }

  /** An agent whose turn ends with the queue's share stays at the head, to go on later. */
  private void serve(PriorityQueue<CrowdMember> queue, int quarters) {
    for (CrowdMember next = queue.peek(); next != null && hasLeft(quarters); next = queue.peek()) {
      if (!next.served && next.wantsTurn()) {
        giveTurn(next, quarters, SlicedSearch.LENGTHY);
        if (next.wantsTurn() && !hasLeft(quarters)) {
          return;
        }
        next.served = true;
      }
      queue.remove();
    }
  }

  private void serveSeats(int quarters) {
    for (int i = 0; i < Seats.COUNT; i++) {
      int seat = Seats.inOrder(i, frame);
      while (hasLeft(quarters)) {
        CrowdMember member = seats.occupant(seat);
        if (member == null || member.sat) {
          break;
        }
        if (member.wantsSeat()) {
          giveTurn(member, quarters, seats.reach(seat));
        }
        seats.review(member, frame);
        member.sat = quarters == QUARTERS || hasLeft(quarters);
      }
    }
  }

  private void giveTurn(CrowdMember member, int quarters, long reach) {
    Turn turn = member.loop.turn();
    long before = turn.evaluations();
    turn.open(budget, evaluationsLeft(quarters), nanosLeft(quarters), reach);
    long played = member.loop.think();
    spent += Math.max(1, turn.evaluations() - before + played / STEPS_PER_EVALUATION);
    // An agent keeps its place until its search ends, so few searches are paused at once.
    if (turn.endedSearch() || turn.evaluations() == before || reach > SlicedSearch.LENGTHY) {
      member.hadItsTurn = true;
    }
    if (member.wantsSeat() && member.standsSince == CrowdMember.NOT_WAITING) {
      member.hadItsTurn = true;
    }
    seats.review(member, frame);
  }

  /** Frees the seat of an agent that leaves. */
  void forget(CrowdMember member) {
    seats.vacate(member);
  }

  private boolean hasLeft(int quarters) {
    return evaluationsLeft(quarters) > 0 && (nanosLeft(quarters) > 0 || spent == 0);
  }

  /** What does not divide by four goes round the queues from frame to frame. */
  private long evaluationsLeft(int quarters) {
    long all = budget.evaluations();
    if (all == UNLIMITED) {
      return UNLIMITED;
    }
    long share =
        all / QUARTERS * quarters + (all % QUARTERS * quarters + frame % QUARTERS) / QUARTERS;
    return Math.max(0, share - spent);
  }

  private long nanosLeft(int quarters) {
    return nanos == UNLIMITED
        ? UNLIMITED
        : Math.max(0, nanos / QUARTERS * quarters - (System.nanoTime() - began));
  }

  void transfer(Archive archive, List<CrowdMember> members) {
    frame = archive.number(frame);
    seats.transfer(archive, members);
  }
}
