package dev.replan.pddlworlds;

import dev.replan.pddl.ground.Consequence;
import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.LeverStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A PDDL world during an episode. */
final class PddlSimulation implements Simulation {
  private final PddlWorld world;
  private final PddlOdds odds;
  private final double friendliness;
  private final long seed;
  private final LeverStream picks;
  private final Draws ratedDraws;
  private final MutableState state;
  private final MutableState before;
  private final Scorecard score;

  // How often each action has been tried, and how often it has worked.
  private final Map<Action, Integer> tries = new HashMap<>();
  private final Map<Action, Integer> successes = new HashMap<>();

  private double nextRated;
  private double goalsAsOf;
  private @Nullable State lastHopeful;
  private @Nullable Action underWay;

  PddlSimulation(PddlWorld world, Interference interference, LeverStream picks, long seed) {
    this.world = world;
    this.odds = world.pddlOdds();
    this.friendliness = interference.friendliness();
    this.seed = seed;
    this.picks = picks;
    this.ratedDraws = new Draws(Draws.derive(seed, "rates"));
    this.state = world.task().initial().mutableCopy();
    this.before = state.mutableCopy();
    this.score = new Scorecard();
    this.nextRated = world.rated().gap(ratedDraws);
  }

  private PddlSimulation(PddlSimulation other) {
    this.world = other.world;
    this.odds = other.odds;
    this.friendliness = other.friendliness;
    this.seed = other.seed;
    this.picks = new LeverStream(other.picks);
    this.ratedDraws = other.ratedDraws.copy();
    this.state = other.state.mutableCopy();
    this.before = state.mutableCopy();
    this.score = other.score.copy();
    this.nextRated = other.nextRated;
    this.goalsAsOf = other.goalsAsOf;
    this.underWay = other.underWay;
    tries.putAll(other.tries);
    successes.putAll(other.successes);
  }

  @Override
  public StateView state() {
    return state;
  }

  @Override
  public double nextChange() {
    return Math.min(world.goals().nextAfter(goalsAsOf), Math.min(picks.next(), nextRated));
  }

  @Override
  public boolean change() {
    double time = nextChange();
    if (time == world.goals().nextAfter(goalsAsOf)) {
      goalsAsOf = time;
      world.goals().set(state, time);
      return true;
    }
    if (time == picks.next()) {
      before.load(state);
      boolean altered = picks.change(state);
      if (altered && underWay != null && !world.allows(state, underWay)) {
        state.load(before);
        return false;
      }
      return altered;
    }
    nextRated += world.rated().gap(ratedDraws);
    return world.rated().attempt(state, friendliness, ratedDraws);
  }

  @Override
  public Timing timing(Action action) {
    return odds.timing(action, state);
  }

  @Override
  public void begin(Action action) {
    underWay = odds.choiceOf(action);
  }

  @Override
  public boolean works(Action action) {
    underWay = null;
    return action.isApplicable(state)
        && (odds.slip() == 0
            || world.goesAsPlanned()
            || draws("slip", tries, action).nextDouble() >= odds.slip());
  }

  @Override
  public void apply(Action action) {
    before.load(state);
    Consequence whole = odds.consequence(action);
    if (whole == null || world.goesAsPlanned()) {
      world.task().apply(action, before, state);
      score.tookEffect(odds.choiceOf(action), action.cost(before), 0);
    } else {
      Consequence drawn = whole.draw(draws("outcome", successes, action));
      drawn.apply(world.task(), before, state);
      score.tookEffect(odds.choiceOf(action), drawn.meanCost(before), drawn.reward(before));
    }
  }

  @Override
  public void planAdopted(List<Action> steps) {
    score.adopted(steps.stream().map(odds::choiceOf).toList());
  }

  @Override
  public Status status() {
    if (world.task().goal().holds(state) && world.goals().haveAllArrived(goalsAsOf)) {
      return Status.WON;
    }
    if (world.endsAtDeadEnds() && (lastHopeful == null || !lastHopeful.sameAs(state))) {
      if (world.isDeadEnd(state)) {
        return Status.LOST;
      }
      lastHopeful = state.snapshot();
    }
    return Status.RUNNING;
  }

  @Override
  public double measure(Measure measure) {
    if (measure.equals(Scorecard.COST)) {
      return score.cost();
    }
    if (measure.equals(Scorecard.REWARD)) {
      return score.reward() + (status() == Status.WON ? world.goalReward() : 0);
    }
    return measure.equals(Scorecard.GOALS_MET) ? world.goals().shareMet(state) : score.planChange();
  }

  @Override
  public Optional<String> whyLost() {
    return status() == Status.LOST
        ? Optional.of("nothing that the agent or the world can do leads to the goal any more")
        : Optional.empty();
  }

  @Override
  public Optional<Simulation> fork() {
    return Optional.of(new PddlSimulation(this));
  }

  @Override
  public double wakeInterval() {
    return world.rules().wake();
  }

  /**
   * The nth use of an action has the same luck for every agent, whatever else each has done and
   * whichever outcome it hopes for.
   */
  private Draws draws(String purpose, Map<Action, Integer> uses, Action action) {
    Action choice = odds.choiceOf(action);
    long own = Draws.derive(Draws.derive(seed, purpose), choice.name());
    return new Draws(Draws.derive(own, uses.merge(choice, 1, Integer::sum)));
  }
}
