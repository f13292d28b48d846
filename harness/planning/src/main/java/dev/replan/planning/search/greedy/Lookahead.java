package dev.replan.planning.search.greedy;

import dev.replan.planning.search.heuristic.Relaxation;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;
import dev.replan.planning.search.space.Flags;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.Arrays;

/**
 * Walks along a relaxed plan for as long as its actions really apply (after Vidal 2004), so that a
 * search can take many steps for one evaluation.
 *
 * <p>A relaxed plan is a tree where a real one has to go back and forth. At a fork the walk takes
 * first what spoils nothing, and then the branch that ends soonest, which leaves the way to the
 * goal for last.
 */
public final class Lookahead {
  public static final int END = -1;

  private final Relaxation relaxation;
  private final ForwardSpace space;
  private final Flags flags;
  private final RelaxedPlan plan;

  /** For each atom, how many pending operators need it. */
  private final int[] demand;

  /** For each atom, when the last operator that follows on from it is reached. */
  private final int[] branchEnd;

  private final int[] branchEndOfAction;
  private final int[] firstOperator;
  private final int[] nextOperator;
  private final IntList operators = new IntList();
  private final IntList unwanted = new IntList();
  private final long[] successor;

  /** What a step does to the rest of the relaxed plan. */
  public enum Harm {
    NONE,
    /**
     * It uses up something that is still needed, such as a position. That can usually be undone.
     */
    DETOUR,
    /** It destroys something else that is still needed. */
    CONFLICT
  }

  public Lookahead(CompiledTask task, ForwardSpace space, RelaxedPlan plan) {
    this.relaxation = task.relaxation();
    this.space = space;
    this.flags = task.flags();
    this.plan = plan;
    demand = new int[relaxation.atoms];
    branchEnd = new int[relaxation.atoms];
    branchEndOfAction = new int[task.task().actions().size()];
    firstOperator = new int[task.task().actions().size()];
    nextOperator = new int[relaxation.operators()];
    Arrays.fill(firstOperator, END);
    successor = new long[flags.words];
  }

  RelaxedPlan plan() {
    return plan;
  }

  /** Starts on the relaxed plan of the last evaluation, and returns the work that this took. */
  int begin() {
    clear();
    Rows needs = relaxation.needs;
    IntList atoms = plan.atomsLatestFirst();
    for (int i = 0; i < atoms.size(); i++) {
      branchEnd[atoms.get(i)] = 0;
    }
    for (int i = 0; i < atoms.size(); i++) {
      int atom = atoms.get(i);
      int operator = plan.supporter(atom);
      int end = Math.max(branchEnd[atom], atoms.size() - i);
      int action = relaxation.actionOf[operator];
      boolean fresh = action == Relaxation.NO_ACTION || enlist(action, operator, end);
      if (fresh) {
        operators.add(operator);
      }
      for (int j = needs.start[operator]; j < needs.start[operator + 1]; j++) {
        int need = needs.items[j];
        demand[need] += fresh ? 1 : 0;
        if (flags.isConsumed(need)) {
          branchEnd[need] = Math.max(branchEnd[need], end);
        }
      }
    }
    return 60 * atoms.size();
  }

  private boolean enlist(int action, int operator, int end) {
    boolean first = firstOperator[action] == END;
    branchEndOfAction[action] = first ? end : Math.max(end, branchEndOfAction[action]);
    for (int known = firstOperator[action]; known != END; known = nextOperator[known]) {
      if (known == operator) {
        return false;
      }
    }
    nextOperator[operator] = firstOperator[action];
    firstOperator[action] = operator;
    return true;
  }

  /** Picks the next step among the actions that apply in a state, or returns {@link #END}. */
  public int choose(long[] state, IntList applicable) {
    int best = END;
    Harm bestHarm = null;
    for (int i = 0; i < applicable.size(); i++) {
      int action = applicable.get(i);
      if (firstOperator[action] == END) {
        continue;
      }
      if (best == END) {
        best = action;
        continue;
      }
      bestHarm = bestHarm == null ? harm(best, state) : bestHarm;
      Harm harm = harm(action, state);
      int order = harm.compareTo(bestHarm);
      if (order < 0 || (order == 0 && branchEndOfAction[action] < branchEndOfAction[best])) {
        best = action;
        bestHarm = harm;
      }
    }
    return best;
  }

  /** Applies a chosen action to a state in place, and strikes it from the relaxed plan. */
  public Harm take(int action, long[] state) {
    Harm harm = harm(action, state);
    System.arraycopy(successor, 0, state, 0, state.length);
    strike(action);
    return harm;
  }

  /** Strikes an action, and those that were only there to serve it. */
  private void strike(int action) {
    Rows needs = relaxation.needs;
    unwanted.add(action);
    while (!unwanted.isEmpty()) {
      int struck = unwanted.removeLast();
      int first = firstOperator[struck];
      changeDemand(struck, -1);
      firstOperator[struck] = END;
      for (int operator = first; operator != END; operator = nextOperator[operator]) {
        for (int j = needs.start[operator]; j < needs.start[operator + 1]; j++) {
          int supporter = demand[needs.items[j]] == 0 ? plan.supporter(needs.items[j]) : END;
          int helper = supporter == END ? Relaxation.NO_ACTION : relaxation.actionOf[supporter];
          if (helper != Relaxation.NO_ACTION && firstOperator[helper] != END && !isWanted(helper)) {
            unwanted.add(helper);
          }
        }
      }
    }
  }

  private boolean isWanted(int action) {
    Rows adds = relaxation.adds;
    for (int operator = firstOperator[action]; operator != END; operator = nextOperator[operator]) {
      for (int j = adds.start[operator]; j < adds.start[operator + 1]; j++) {
        if (demand[adds.items[j]] > 0 && plan.supporter(adds.items[j]) == operator) {
          return true;
        }
      }
    }
    return false;
  }

  Harm harm(int action, long[] state) {
    space.apply(action, state, successor);
    changeDemand(action, -1);
    Harm harm = Harm.NONE;
    for (int word = 0; word < state.length; word++) {
      for (long lost = state[word] & ~successor[word]; lost != 0; lost &= lost - 1) {
        int atom = word * Long.SIZE + Long.numberOfTrailingZeros(lost);
        if (demand[atom] > 0 && harm != Harm.CONFLICT) {
          harm = flags.isConsumed(atom) ? Harm.DETOUR : Harm.CONFLICT;
        }
      }
    }
    changeDemand(action, 1);
    return harm;
  }

  private void changeDemand(int action, int change) {
    Rows needs = relaxation.needs;
    for (int operator = firstOperator[action]; operator != END; operator = nextOperator[operator]) {
      for (int j = needs.start[operator]; j < needs.start[operator + 1]; j++) {
        demand[needs.items[j]] += change;
      }
    }
  }

  private void clear() {
    Rows needs = relaxation.needs;
    while (!operators.isEmpty()) {
      int operator = operators.removeLast();
      for (int j = needs.start[operator]; j < needs.start[operator + 1]; j++) {
        demand[needs.items[j]] = 0;
      }
      if (relaxation.actionOf[operator] != Relaxation.NO_ACTION) {
        firstOperator[relaxation.actionOf[operator]] = END;
      }
    }
  }
}
