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
import dev.replan.planning.goap.internal.Explanation;
import dev.replan.planning.htn.Choice.Agenda;
import dev.replan.planning.htn.Draft.Frame;
import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.engine.Slice;
import dev.replan.planning.search.space.ConditionAnalysis;
import dev.replan.planning.search.space.Prices;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Total-order forward decomposition: depth first, with a stack of its own so that it can pause. A
 * failure goes back to the latest compound task with an untried method, even a finished one.
 */
final class Decomposer {
  static final int ANY_METHOD = -1;

  /** The depth from which a task that comes back to itself in the same state is cut off. */
  private static final int LOOP_DEPTH = 64;

  /** What trying a method or an action counts for in {@link Effort#work()}. */
  private static final int WORK_OF_A_STEP = 100;

  private final Network network;
  private final Task task;
  private final int depthLimit;
  private final Draft draft;
  private final Prices prices = new Prices(0, 0);
  private final DeadEnds deadEnds = new DeadEnds();
  private final Deque<Choice> choices = new ArrayDeque<>();

  private final Map<Condition, Long> ownStateLimits = new HashMap<>();
  private final Set<Condition> goalsGivenUp = new LinkedHashSet<>();

  private boolean passesLimits;
  private long stateLimit = Goap.DEFAULT_STATE_LIMIT;
  private long maxEvaluations = Htn.EVALUATION_LIMIT;

  /** How many of the oldest choices may not be gone back to. */
  private int floor;

  private boolean cutLoop;
  private List<Integer> rival = List.of();
  private @Nullable Agenda agenda;
  private @Nullable Resumable goalSearch;
  private boolean choosing = true;
  private boolean tied;
  private long evaluations;
  private long expansions;
  private long work;

  Decomposer(Network network, int depthLimit) {
    this.network = network;
    this.task = network.task();
    this.depthLimit = depthLimit;
    this.draft = new Draft(task);
  }

  void passLimits(long states, long evaluationLimit) {
    passesLimits = true;
    stateLimit = states;
    maxEvaluations = evaluationLimit;
  }

  void limit(Condition goal, long states) {
    ownStateLimits.put(goal, states);
  }

  List<Condition> goalsGivenUp() {
    return List.copyOf(goalsGivenUp);
  }

  void start(StateView from, @Nullable TraversalRecord toBeat, int rootMethod) {
    cancel();
    MutableState state = from.mutableCopy();
    task.derive(state);
    draft.restart(state.snapshot());
    deadEnds.clear();
    goalsGivenUp.clear();
    rival = toBeat == null ? List.of() : toBeat.ranks();
    tied = toBeat != null;
    floor = 0;
    cutLoop = false;
    evaluations = 0;
    expansions = 0;
    work = 0;
    if (rootMethod == ANY_METHOD) {
      open(network.root(), null, null);
    } else {
      push(network.root(), new int[] {rootMethod}, null, null);
    }
  }

  void cancel() {
    choices.clear();
    choosing = true;
    if (goalSearch != null) {
      goalSearch.cancel();
    }
    goalSearch = null;
  }

  Answer resume(Slice slice) {
    while (choosing ? choices.size() > floor : !isComplete()) {
      // A GOAP goal has a limit of its own, and is not cut short: where would depend on the slices.
      if (evaluations >= maxEvaluations && goalSearch == null) {
        deadEnds.addLimit("the search made " + maxEvaluations + " evaluations");
        cancel();
        break;
      }
      Answer.Limit limit = slice.limit();
      if (limit != null) {
        return new Answer.GaveUp(limit, effort());
      }
      long spent = slice.spent();
      long worked = slice.work();
      if (choosing) {
        slice.spend(1);
        slice.charge(WORK_OF_A_STEP);
        tryMethod(choices.pop());
      } else if (agenda == null) {
        choosing = true;
      } else {
        advance(agenda, slice);
      }
      evaluations += slice.spent() - spent;
      work += slice.work() - worked;
    }
    if (!choosing) {
      return new Answer.Solved(draft.plan(), effort());
    }
    if (!deadEnds.limits().isEmpty() || cutLoop) {
      return new Answer.GaveUp(Answer.Limit.INCOMPLETE, effort());
    }
    return new Answer.Unsolvable(
        rival.isEmpty()
            ? "no method of " + network.root() + " works: " + deadEnds.describe()
            : "no branch of higher priority works",
        effort());
  }

  DeadEnds deadEnds() {
    return deadEnds;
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
    Frame loop =
        parent != null && parent.depth >= Math.min(LOOP_DEPTH, depthLimit)
            ? findLoop(compound, parent)
            : null;
    if (loop != null) {
      cut(loop, rest);
    } else if (parent != null && parent.depth >= depthLimit) {
      meetLimit(compound + " nests more than " + depthLimit + " deep", Integer.MAX_VALUE);
    } else {
      int[] order =
          tied ? compound.orderUpTo(rival.get(draft.frameCount())) : compound.order(draft.state());
      push(compound, order, parent, rest);
    }
  }

  private void push(Compound compound, int[] order, @Nullable Frame parent, @Nullable Agenda rest) {
    choices.push(
        new Choice(
            compound,
            order,
            0,
            parent,
            rest,
            draft.frameCount(),
            draft.stepCount(),
            choices.size(),
            tied));
  }

  /** Returns the outermost of the nearby frames that began the same task in the same state. */
  private @Nullable Frame findLoop(Compound compound, Frame parent) {
    Frame loop = null;
    Frame frame = parent;
    for (int i = 0; i < LOOP_DEPTH && frame != null; i++, frame = frame.parent) {
      if (frame.choice.compound() == compound && frame.before.sameAs(draft.state())) {
        loop = frame;
      }
    }
    return loop;
  }

  /**
   * With the same work left, another round of a loop could find nothing new. With more left it
   * could, so the loop's other methods may still end it, but nothing outside may replace it.
   */
  @SuppressWarnings("ReferenceEquality") // Agendas share their tails, and may be very long.
  private void cut(Frame loop, @Nullable Agenda rest) {
    cutLoop = true;
    if (loop.choice.rest() != rest) {
      meetLimit(
          loop.choice.compound() + " keeps calling itself in the same state", loop.choice.below());
    }
  }

  /** Forbids going back to the oldest choices, as that would treat the branch as failed. */
  private void meetLimit(String where, int forbidden) {
    deadEnds.addLimit(where);
    if (!passesLimits) {
      floor = Math.max(floor, forbidden);
    }
  }

  private void tryMethod(Choice choice) {
    if (choice.hasNext()) {
      choices.push(choice.next());
    }
    draft.cutBack(choice.frameCount(), choice.stepCount());
    tied = choice.tied() && choice.rank() == rival.get(choice.frameCount());
    Method method = choice.method();
    if ((tied && !canStillWin(choice.frameCount())) || !require(method, method.entry())) {
      return;
    }
    expansions++;
    Frame frame = new Frame(choice, draft.state());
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
      slice.charge(WORK_OF_A_STEP);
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
      goalSearch =
          network
              .model(goal)
              .newHurriedSearch(prices, ownStateLimits.getOrDefault(goal, stateLimit));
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
      goalsGivenUp.add(goal);
      meetLimit(
          "in " + todo.frame().method + ", the search for " + goal + " gave up", Integer.MAX_VALUE);
    }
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
    deadEnds.add(() -> user + " needs " + ConditionAnalysis.unmet(condition, state));
    choosing = true;
    return false;
  }

  private Effort effort() {
    return new Effort(evaluations, expansions, work);
  }
}
