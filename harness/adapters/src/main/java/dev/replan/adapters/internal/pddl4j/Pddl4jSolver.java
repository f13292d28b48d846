package dev.replan.adapters.internal.pddl4j;

import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.pddl.write.NotExpressibleException;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import fr.uga.pddl4j.encoding.CodedProblem;
import fr.uga.pddl4j.planners.statespace.search.strategy.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Runs one of PDDL4J's searches on a task, and checks what it returns. */
final class Pddl4jSolver implements Solver {
  /** PDDL4J's own time-out looks like "unsolvable", so it must never strike. */
  static final int NO_TIMEOUT = Integer.MAX_VALUE;

  /** A complete search, which returns nothing only if there is no plan. */
  interface Search {
    Optional<Node> run(CodedProblem problem, SearchGuard guard);
  }

  private final Task task;
  private final GroundPddl pddl;
  private final Search search;
  private final SearchGuard guard = new SearchGuard();
  private final Encoding encoding;

  private Pddl4jSolver(Task task, GroundPddl pddl, Search search) {
    this.task = task;
    this.pddl = pddl;
    this.search = search;
    this.encoding = new Encoding(pddl.from(task.initial()).domain(), guard);
  }

  /** Costs are left out: the hill-climbing takes a state whose relaxed plan is free for a goal. */
  static Solver prepare(Task task, Search search) {
    String refusal;
    try {
      GroundPddl pddl = GroundPddl.of(task, GroundPddl.Costs.OMIT);
      Optional<String> beyond =
          pddl.requirements().stream().filter(feature -> !feature.equals(":strips")).findFirst();
      if (beyond.isEmpty()) {
        return new Pddl4jSolver(task, pddl, search);
      }
      refusal = "the task uses " + beyond.get() + ", but PDDL4J's searches are safe only on STRIPS";
    } catch (NotExpressibleException e) {
      refusal = String.valueOf(e.getMessage());
    }
    Answer failed = new Answer.Failed(refusal, Effort.NONE);
    return (from, budget) -> failed;
  }

  @Override
  public Answer solve(State from, Budget budget) {
    if (task.goal().holds(from)) {
      return new Answer.Solved(new Plan(List.of()), Effort.NONE);
    }
    guard.beginCall(budget);
    try {
      CodedProblem problem = encoding.problem(pddl.from(from));
      Optional<Node> goal = search.run(problem, guard);
      if (goal.isEmpty()) {
        return new Answer.Unsolvable("every reachable state was searched", guard.effort());
      }
      Plan plan = planTo(goal.get(), problem);
      return plan.findFlaw(task, from)
          .<Answer>map(flaw -> new Answer.Failed("the plan is invalid: " + flaw, guard.effort()))
          .orElse(new Answer.Solved(plan, guard.effort()));
    } catch (SearchGuard.Stop stop) {
      return new Answer.GaveUp(stop.limit, guard.effort());
    } finally {
      guard.beginSearch(SearchGuard.Watch.NOTHING);
    }
  }

  private Plan planTo(Node goal, CodedProblem problem) {
    Deque<PlanStep> steps = new ArrayDeque<>();
    for (Node node = goal; node.getParent() != null; node = node.getParent()) {
      steps.addFirst(PlanStep.of(problem.getOperators().get(node.getOperator()).getName()));
    }
    return pddl.plan(List.copyOf(steps));
  }
}
