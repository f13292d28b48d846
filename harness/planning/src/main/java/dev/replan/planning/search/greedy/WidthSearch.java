package dev.replan.planning.search.greedy;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.OpenList;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.engine.Workspace;
import dev.replan.planning.search.heuristic.Novelty;
import dev.replan.planning.search.heuristic.Relaxation;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.WordTable;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Best-first width search (Lipovetzky and Geffner 2017). A state's novelty is judged among those
 * with as many goals left and as much of a relaxed plan done. The most novel go first, and then
 * those with the fewest goals left. A relaxed plan is made only where a goal has just been reached,
 * so a state costs little. Unless it is to be complete, it drops the states that are not novel.
 */
final class WidthSearch implements Algorithm {
  private static final int NONE = StateRegistry.NONE;

  private final ForwardSpace space;
  private final Relaxation relaxation;
  private final RelaxedPlan relaxedPlan;
  private final boolean complete;
  private final Meter meter;
  private final Workspace workspace;
  private final StateRegistry nodes;
  private final OpenList open;
  private final Novelty novelty;
  private final IntList applicable;
  private final long[] goals;
  private final long[] state;
  private final long[] next;
  private final long[] atoms;
  private final long[] nextAtoms;

  /**
   * For each node its goals left, its depth, and how much of its relaxed plan its path has done.
   */
  private final IntList goalsLeft;

  private final IntList depths;
  private final IntList done;

  /** For each node, its parent's row in {@link #undone}, or none if it needs a new relaxed plan. */
  private final IntList rows;

  /** For expanded nodes, the atoms of the relaxed plan that the path has yet to make true. */
  private final WordTable undone = new WordTable();

  private final long[] wanted;

  WidthSearch(
      ForwardSpace space,
      Relaxation relaxation,
      RelaxedPlan plan,
      boolean complete,
      Meter meter,
      long[] start) {
    this.complete = complete;
    this.space = space;
    this.relaxation = relaxation;
    this.relaxedPlan = plan;
    this.meter = meter;
    workspace = meter.borrow();
    nodes = workspace.registry().open(space.dominance());
    open = workspace.newHeap();
    applicable = workspace.newList();
    goalsLeft = workspace.newList();
    depths = workspace.newList();
    done = workspace.newList();
    rows = workspace.newList();
    goals = relaxation.goalAtoms();
    state = start.clone();
    next = start.clone();
    atoms = relaxation.newAtomSet();
    nextAtoms = relaxation.newAtomSet();
    wanted = relaxation.newAtomSet();
    undone.reset(wanted.length);
    novelty = new Novelty(atoms.length, meter);
    relaxation.atomsOf(state, atoms);
    queue(nodes.add(state, NONE, NONE, 0), 0, Bits.countMissing(goals, atoms), 0, 0, NONE);
  }

  @Override
  public @Nullable SearchEnd step() {
    if (open.isEmpty()) {
      return complete ? SearchEnd.EXHAUSTED : new SearchEnd.Stopped(Limit.INCOMPLETE);
    }
    Limit limit = meter.startEvaluation();
    if (limit != null) {
      return new SearchEnd.Stopped(limit);
    }
    int node = open.first();
    open.removeFirst();
    meter.charge(100);
    nodes.load(node, state);
    if (space.isGoal(state)) {
      return new SearchEnd.Found(nodes.pathTo(node));
    }
    relaxation.atomsOf(state, atoms);
    int row = findWanted(node);
    if (row != NONE) {
      expand(node, row);
    }
    return null;
  }

  /** Fills in {@link #wanted} and returns its row, or none at a dead end. */
  private int findWanted(int node) {
    int row = rows.get(node);
    if (row == NONE) {
      if (relaxedPlan.estimate(state) == Heuristic.DEAD_END) {
        return NONE;
      }
      Arrays.fill(wanted, 0);
      IntList planned = relaxedPlan.atomsLatestFirst();
      for (int i = 0; i < planned.size(); i++) {
        Bits.set(wanted, planned.get(i));
      }
      return undone.add(wanted);
    }
    undone.load(row, wanted);
    return Bits.removeAll(wanted, atoms) ? undone.add(wanted) : row;
  }

  private void expand(int node, int row) {
    meter.countExpansion();
    space.listOperators(state, applicable);
    for (int i = 0; i < applicable.size(); i++) {
      space.apply(applicable.get(i), state, next);
      relaxation.atomsOf(next, nextAtoms);
      meter.charge(relaxation.workOfAtoms() + 2L * atoms.length);
      int left = Bits.countMissing(goals, nextAtoms);
      boolean closer = left < goalsLeft.get(node);
      int progress = closer ? 0 : done.get(node) + Bits.countCommon(wanted, nextAtoms);
      int rank = novelty.rank((long) left << Integer.SIZE | progress, atoms, nextAtoms);
      if (complete || rank < Novelty.STALE) {
        int child = nodes.add(next, node, applicable.get(i), 0);
        meter.charge(nodes.lastWork());
        if (child != NONE) {
          queue(child, rank, left, depths.get(node) + 1, progress, closer ? NONE : row);
        }
      }
    }
  }

  private void queue(int node, int rank, int left, int depth, int progress, int row) {
    goalsLeft.add(left);
    depths.add(depth);
    done.add(progress);
    rows.add(row);
    open.add(node, (double) rank * relaxation.atoms + left, depth);
    meter.charge(50);
  }

  @Override
  public long bytes() {
    return workspace.bytes() + novelty.bytes() + undone.bytes();
  }

  @Override
  public void release() {
    workspace.release();
  }
}
