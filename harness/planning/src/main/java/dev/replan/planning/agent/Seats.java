package dev.replan.planning.agent;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says which agents of a crowd may go on with lengthy searches. The others shed theirs, which
 * bounds the memory of a crowd of any size.
 *
 * <p>One seat goes to the most urgent, and one to whoever has stood longest. Both are kept to the
 * end. The third tries the searches that look shortest for four times what they have taken, so that
 * those do not wait behind the deep ones.
 */
final class Seats {
  static final int COUNT = 3;

  private static final int URGENT = 0;
  private static final int TRIAL = 2;
  private static final long LONGEST_TRIAL = 16 * SlicedSearch.LENGTHY;

  private final @Nullable CrowdMember[] occupants = new CrowdMember[COUNT];
  private final List<CrowdMember> standing = new ArrayList<>();
  private long trialReach;

  /** Returns the seat with some place in a frame's order. Trials go first in every other frame. */
  static int inOrder(int place, long frame) {
    long first = frame % 2 == 0 ? TRIAL : frame / 2 % 2;
    return (int) ((first + place) % COUNT);
  }

  void beginFrame() {
    standing.clear();
  }

  /** Returns who has a seat, after giving it away if it is free. */
  @Nullable CrowdMember occupant(int seat) {
    if (occupants[seat] == null) {
      CrowdMember best = null;
      for (int i = 0; i < standing.size(); i++) {
        CrowdMember other = standing.get(i);
        if (fits(other, seat) && (best == null || precedes(other, best, seat))) {
          best = other;
        }
      }
      if (best != null) {
        standing.remove(best);
        best.standing = false;
        occupants[seat] = best;
        trialReach = seat == TRIAL ? best.loop.decider().leastCeiling() : trialReach;
      }
    }
    return occupants[seat];
  }

  /** Returns the evaluations up to which a search may go in a seat. */
  long reach(int seat) {
    return seat == TRIAL ? trialReach : Long.MAX_VALUE;
  }

  /** Seats an agent, lets it stand or frees its seat, as its searches now require. */
  void review(CrowdMember member, long frame) {
    if (!member.wantsSeat()) {
      vacate(member);
      return;
    }
    if (occupants[TRIAL] == member && member.loop.decider().leastCeiling() > trialReach) {
      occupants[TRIAL] = null;
    }
    if (occupants[0] == member || occupants[1] == member || occupants[TRIAL] == member) {
      return;
    }
    boolean newcomer = member.standsSince == CrowdMember.NOT_WAITING;
    member.standsSince = Math.min(member.standsSince, frame);
    if (newcomer && standing.isEmpty() && (occupants[0] == null || occupants[1] == null)) {
      occupants[occupants[0] == null ? 0 : 1] = member;
      return;
    }
    member.loop.decider().shedLengthySearches();
    if (!member.standing) {
      member.standing = true;
      standing.add(member);
    }
  }

  void vacate(CrowdMember member) {
    member.standsSince = CrowdMember.NOT_WAITING;
    for (int seat = 0; seat < COUNT; seat++) {
      occupants[seat] = occupants[seat] == member ? null : occupants[seat];
    }
  }

  private static boolean fits(CrowdMember member, int seat) {
    return !member.sat
        && member.wantsSeat()
        && (seat != TRIAL || member.loop.decider().leastCeiling() <= LONGEST_TRIAL);
  }

  private static boolean precedes(CrowdMember one, CrowdMember other, int seat) {
    Decider own = one.loop.decider();
    Decider rival = other.loop.decider();
    if (seat == TRIAL && own.leastCeiling() != rival.leastCeiling()) {
      return own.leastCeiling() < rival.leastCeiling();
    }
    if ((seat == URGENT || seat == TRIAL) && own.lengthyUrgency() != rival.lengthyUrgency()) {
      return own.lengthyUrgency() > rival.lengthyUrgency();
    }
    return one.standsSince < other.standsSince;
  }

  void transfer(Archive archive, List<CrowdMember> members) {
    trialReach = archive.number(trialReach);
    for (int seat = 0; seat < COUNT; seat++) {
      int place = archive.integer(members.indexOf(occupants[seat]));
      occupants[seat] = place < 0 ? null : members.get(place);
    }
  }
}
