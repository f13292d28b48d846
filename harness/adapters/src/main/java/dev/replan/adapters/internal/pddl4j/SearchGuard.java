package dev.replan.adapters.internal.pddl4j;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import fr.uga.pddl4j.planners.statespace.search.strategy.Node;
import fr.uga.pddl4j.util.BitExp;
import fr.uga.pddl4j.util.BitOp;
import fr.uga.pddl4j.util.BitState;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds PDDL4J's searches to a budget and makes them end. They take no callback and ignore
 * interrupts, but ask every operator whether it applies, so the operators are where to step in.
 */
final class SearchGuard {
  /** Its hill-climbing remembers no state, and so can circle on a plateau for ever. */
  private static final int MOST_EXPANSIONS_ON_A_PLATEAU = 1000;

  private static final int BYTES_A_NODE = 200;

  /** What a search needs beyond the budget. */
  enum Watch {
    PLATEAUS,
    /** Its greedy search fills a closed list but never looks into it. */
    REPEATS,
    NOTHING
  }

  /** Unwinds a search. */
  static final class Stop extends RuntimeException {
    final Limit limit;

    Stop(Limit limit) {
      super(null, null, false, false);
      this.limit = limit;
    }
  }

  private final Set<BitState> closed = new HashSet<>();
  private Budget budget = Budget.unlimited();
  private Watch watch = Watch.NOTHING;
  private long start;
  private long generated;
  private long expansions;
  private double bestEstimate;
  private long lastProgress;
  private @Nullable BitState current;
  private boolean pruned;

  void beginCall(Budget limits) {
    budget = limits;
    start = System.nanoTime();
    generated = 0;
    expansions = 0;
  }

  void beginSearch(Watch what) {
    watch = what;
    closed.clear();
    current = null;
    bestEstimate = Double.POSITIVE_INFINITY;
  }

  /** Counts every state generated as evaluated, though A* evaluates none twice. */
  Effort effort() {
    return new Effort(generated, expansions);
  }

  BitOp operator(String name, BitExp preconditions, BitExp effects) {
    return new BitOp(name, 0, preconditions, effects) {
      @Override
      public boolean isApplicable(BitState state) {
        return super.isApplicable(state) && mayExpand((Node) state);
      }
    };
  }

  @SuppressWarnings("ReferenceEquality") // An equal state in another node is another expansion.
  private boolean mayExpand(Node node) {
    if (node != current) {
      current = node;
      pruned =
          node.getHeuristic() >= Integer.MAX_VALUE || (watch == Watch.REPEATS && !closed.add(node));
      if (!pruned) {
        expanding(node);
      }
    }
    checkBudget(node);
    generated += pruned ? 0 : 1;
    return !pruned;
  }

  private void expanding(Node node) {
    expansions++;
    if (node.getHeuristic() < bestEstimate) {
      bestEstimate = node.getHeuristic();
      lastProgress = expansions;
    }
    if (watch == Watch.PLATEAUS && expansions - lastProgress > MOST_EXPANSIONS_ON_A_PLATEAU) {
      throw new Stop(Limit.INCOMPLETE);
    }
  }

  private void checkBudget(Node node) {
    if (Thread.currentThread().isInterrupted()) {
      throw new Stop(Limit.INTERRUPTED);
    }
    if (!pruned && generated >= budget.evaluations()) {
      throw new Stop(Limit.EVALUATIONS);
    }
    if (System.nanoTime() - start >= budget.nanos()) {
      throw new Stop(Limit.TIME);
    }
    long memory = Math.min(budget.bytes(), Runtime.getRuntime().maxMemory() / 4);
    if (generated * (BYTES_A_NODE + node.size() / Byte.SIZE) > memory) {
      throw new Stop(Limit.MEMORY);
    }
  }
}
