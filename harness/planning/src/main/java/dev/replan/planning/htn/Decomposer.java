package dev.replan.planning.htn;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Condition;
import dev.replan.planning.Effort;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.Goap;
import dev.replan.planning.goap.internal.Conditions;
import dev.replan.planning.goap.internal.Explanation;
import dev.replan.planning.goap.internal.Prices;
import dev.replan.planning.goap.internal.Resumable;
import dev.replan.planning.goap.internal.Slice;
import dev.replan.planning.htn.Draft.Frame;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Total-order forward decomposition: depth first, with a stack of its own so that it can pause. A
 * failure goes back to the latest compound task with an untried method, even a finished one.
 */
final class Decomposer {
  /** Backtracking is exponential within any depth limit, so the work has a limit too. */
  private static final long MAX_EVALUATIONS = 1_000_000;

  /** The subtasks left to do, as a list that choices share. */
  private record Agenda(Subtask first, Frame frame, @Nullable Agenda rest) {}

  /** A method yet to try. While {@code tied}, the methods before it are the rival's own. */
  private record Choice(
      Compound compound,
      int rank,
      @Nullable Frame parent,
      @Nullable Agenda rest,
      int frameCount,
      int stepCount,
      boolean tied) {
    Choice next() {
      return new Choice(compound, rank + 1, parent, rest, frameCount, stepCount, tied);
    }
  }

  private final Network network;
  private final Task task;
  private final int depthLimit;
  private final Draft draft;
  private final Prices prices = new Prices(0, 0);
  private final DeadEnds deadEnds = new DeadEnds();
  private final Deque<Choice> choices = new ArrayDeque<>();
  private final Map<Condition, Resumable> searches = new HashMap<>();

  private List<Integer> rival = List.of();
  private @Nullable Agenda agenda;
  private @Nullable Resumable goalSearch;
  private boolean choosing = true;
  private boolean tied;
  private long evaluations;
  private long expansions;

  Decomposer(Network network, int depthLimit) {
    this.network = network;
    this.task = network.task();
    this.depthLimit = depthLimit;
    this.draft = new Draft(task);
  }

  void start(StateView from, @Nullable Branch toBeat) {
    MutableState state = from.mutableCopy();
    task.derive(state);
    draft.restart(state.snapshot());
    deadEnds.clear();
    choices.clear();
    rival = toBeat == null ? List.of() : toBeat.ranks();
    tied = toBeat != null;
    goalSearch = null;
    evaluations = 0;
    expansions = 0;
    open(network.root(), null, null);
  }

  Answer resume(Slice slice) {
    while (choosing ? !choices.isEmpty() : !isComplete()) {
      Answer.Limit limit = evaluations >= MAX_EVALUATIONS ? Answer.Limit.INCOMPLETE : slice.limit();
      if (limit != null) {
        return new Answer.GaveUp(limit, effort());
      }
      long spent = slice.spent();
      if (choosing) {
        slice.spend(1);
        tryMethod(choices.pop());
      } else if (agenda == null) {
        choosing = true;
      } else {
        advance(agenda, slice);
      }
      evaluations += slice.spent() - spent;
    }
    if (!choosing) {
      return new Answer.Solved(draft.plan(), effort());
    }
    if (deadEnds.hasCutOff()) {
      return new Answer.GaveUp(Answer.Limit.INCOMPLETE, effort());
    }
    return new Answer.Unsolvable(
        rival.isEmpty()
            ? "no method of " + network.root() + " works: " + deadEnds.describe()
            : "no branch of higher priority works",
        effort());
  }

  Branch branch() {
    if (choosing || !isComplete()) {
      throw new IllegalStateException("the latest search has found no plan");
    }
    return draft.branch();
  }

  long evaluations() {
    return evaluations;
  }

  void avoid(Action action, boolean avoided) {
    prices.bar(action, avoided);
  }

  private boolean isComplete() {
    return agenda == null && !tied;
  }

  private void open(Compound compound, @Nullable Frame parent, @Nullable Agenda rest) {
    choosing = true;
    if (parent != null && parent.depth >= depthLimit) {
      deadEnds.addCutOff();
    } else {
      choices.push(
          new Choice(compound, 0, parent, rest, draft.frameCount(), draft.stepCount(), tied));
    }
  }

  private void tryMethod(Choice choice) {
    int rivalRank = choice.tied() ? rival.get(choice.frameCount()) : Integer.MAX_VALUE;
    List<Method> methods = choice.compound().methods();
    if (choice.rank() < Math.min(rivalRank, methods.size() - 1)) {
      choices.push(choice.next());
    }
    draft.cutBack(choice.frameCount(), choice.stepCount());
    tied = choice.rank() == rivalRank;
    Method method = methods.get(choice.rank());
    if ((tied && !canStillWin(choice.frameCount())) || !require(method, method.entry())) {
      return;
    }
    expansions++;
    Frame frame = new Frame(method, choice.rank(), choice.parent());
    draft.add(frame);
    agenda = choice.rest();
    for (int i = method.subtasks().size() - 1; i >= 0; i--) {
      agenda = new Agenda(method.subtasks().get(i), frame, agenda);
    }
    choosing = false;
  }

  /** A tie can be broken only where the rival did not take a first method. */
  private boolean canStillWin(int position) {
    return rival.subList(position + 1, rival.size()).stream().anyMatch(rank -> rank > 0);
  }

  private void advance(Agenda todo, Slice slice) {
    if (todo.first() instanceof Subtask.Primitive primitive) {
      slice.spend(1);
      perform(network.action(primitive.action()), todo);
    } else if (todo.first() instanceof Subtask.Nested nested) {
      open(nested.compound(), todo.frame(), todo.rest());
    } else if (todo.first() instanceof Subtask.Call call) {
      open(network.compound(call.compound()), todo.frame(), todo.rest());
    } else if (todo.first() instanceof Subtask.Achieve achieve) {
      achieve(achieve.goal(), todo, slice);
    }
  }

  private void perform(Action action, Agenda todo) {
    if (prices.isBarred(action)) {
      deadEnds.add(() -> action + " is being avoided");
      choosing = true;
    } else if (require(action, action.precondition())) {
      draft.add(action, todo.frame(), Condition.always());
      agenda = todo.rest();
    }
  }

  private void achieve(Condition goal, Agenda todo, Slice slice) {
    State state = draft.state();
    if (goalSearch == null) {
      goalSearch = searches.computeIfAbsent(goal, this::newSearch);
      goalSearch.start(state);
    }
    Answer answer = goalSearch.resume(slice);
    if (Slice.isPause(answer)) {
      return;
    }
    goalSearch = null;
    choosing = !(answer instanceof Answer.Solved);
    if (answer instanceof Answer.Solved solved) {
      List<Action> steps = solved.plan().steps();
      for (int i = 0; i < steps.size(); i++) {
        draft.add(steps.get(i), todo.frame(), i == steps.size() - 1 ? goal : Condition.always());
      }
      agenda = todo.rest();
    } else if (answer instanceof Answer.Unsolvable) {
      deadEnds.add(() -> "in " + todo.frame().method + ", " + whyNot(goal, state));
    } else {
      deadEnds.addCutOff();
    }
  }

  private Resumable newSearch(Condition goal) {
    return network.model(goal).newSearch(prices, 1, Goap.DEFAULT_STATE_LIMIT);
  }

  private String whyNot(Condition goal, State state) {
    return Explanation.briefly(task.withGoal(goal), state)
        .orElse(goal + " needs an action that is being avoided");
  }

  private boolean require(Object user, Condition condition) {
    State state = draft.state();
    if (condition.holds(state)) {
      return true;
    }
    deadEnds.add(() -> user + " needs " + Conditions.unmet(condition, state));
    choosing = true;
    return false;
  }

  private Effort effort() {
    return new Effort(evaluations, expansions);
  }
}
