package dev.replan.pddlworlds;

import dev.replan.pddl.ground.Grounding;
import dev.replan.pddlworlds.Physics.Meddling;
import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.Estimator;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Factor;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import dev.replan.worlds.Odds;
import dev.replan.worlds.Policy;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.GreedyActionAgent;
import dev.replan.worlds.kit.ChangeStream;
import dev.replan.worlds.kit.Lever;
import dev.replan.worlds.kit.LeverStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One PDDL problem, with the time that its actions take and the ways in which it changes. */
final class PddlWorld implements World {
  static final String KIND = "pddl";

  private final String name;
  private final GroundProblem problem;
  private final Physics physics;
  private final boolean goesAsPlanned;
  private final GoalSchedule goals;
  private final PddlOdds odds;
  private final RatedEvents rated;
  private final List<Action> choices;
  private final List<Lever> levers;
  private final Pool<Estimator> hope;
  private final boolean endsAtDeadEnds;

  /** The meddler, if a change picks nothing else. */
  private final @Nullable Meddler loneMeddler;

  PddlWorld(String name, GroundProblem problem, boolean goesAsPlanned) {
    Grounding grounding = problem.grounding();
    this.name = name;
    this.problem = problem;
    this.physics = problem.physics();
    this.goesAsPlanned = goesAsPlanned;
    this.goals = new GoalSchedule(physics.goals(), problem.lifted(), grounding);
    this.odds = new PddlOdds(physics, grounding);
    this.rated = new RatedEvents(physics, odds);
    this.choices = goals.task().actions().stream().filter(a -> odds.choiceOf(a).equals(a)).toList();
    this.levers = levers(physics, grounding, odds);
    Meddler meddler = new Meddler(grounding.allOutcomes(), physics.meddling() == Meddling.RECKLESS);
    boolean meddles = physics.meddling() != Meddling.FALSE;
    this.loneMeddler = meddles && levers.isEmpty() ? meddler : null;
    levers.addAll(meddles ? meddler.levers() : List.of());
    this.hope = new Pool<>(() -> new Estimator(grounding.anything()));
    this.endsAtDeadEnds =
        physics
            .rules()
            .failAtDeadEnd()
            .orElse(!problem.lifted().isClassical() || !physics.hasOnlyPicks());
  }

  /** Returns whether no change picks anything under a condition. */
  static boolean isCalm(Interference interference) {
    return Double.isInfinite(interference.delay()) || interference.impact() == 0;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public String definition() {
    return physics.write() + "\n" + problem.files();
  }

  /** Leaves the settings out, so that two sets of durations meet the same changes. */
  @Override
  public String identity() {
    return problem.files();
  }

  @Override
  public Task task() {
    return goals.task();
  }

  @Override
  public List<Action> choices() {
    return choices;
  }

  @Override
  public Action choiceOf(Action action) {
    return odds.choiceOf(action);
  }

  @Override
  public Optional<Odds> odds() {
    return Optional.of(odds);
  }

  @Override
  public World asPlanned() {
    return problem.lifted().hasChance() || odds.slip() > 0
        ? new PddlWorld(name, problem, true)
        : this;
  }

  @Override
  public Map<String, String> sources() {
    return problem.sources();
  }

  @Override
  public List<Factor> factors() {
    return physics.needsInterference()
        ? Factor.USUAL
        : Factor.USUAL.stream().map(Factor::optional).toList();
  }

  @Override
  public List<Measure> measures() {
    return Stream.of(Scorecard.COST, Scorecard.REWARD, Scorecard.GOALS_MET, Scorecard.PLAN_CHANGE)
        .filter(one -> !one.equals(Scorecard.REWARD) || problem.lifted().goalReward().isPresent())
        .toList();
  }

  @Override
  public Optional<Policy> reactiveRule(Episode episode) {
    return Optional.of(new GreedyActionAgent().policy(episode));
  }

  @Override
  public Simulation start(Interference interference, long seed) {
    ChangeStream changes =
        new ChangeStream(interference, rules().gaps(), rules().selection(), seed);
    return new PddlSimulation(
        this, interference, new LeverStream(task(), levers, changes, seed), seed);
  }

  @Override
  public boolean expectsPlan() {
    return true;
  }

  @Override
  public List<String> warnings() {
    return Doubts.about(name, problem);
  }

  @Override
  public List<String> warnings(List<Interference> conditions) {
    List<String> warnings = new ArrayList<>(warnings());
    if (!levers.isEmpty()
        && !physics.needsInterference()
        && conditions.stream().allMatch(PddlWorld::isCalm)) {
      warnings.add(
          "a PDDL world's events never happen without a 'rate', or a 'delay' and an 'impact' under 'interference'");
    }
    return warnings;
  }

  PddlRules rules() {
    return physics.rules();
  }

  PddlOdds pddlOdds() {
    return odds;
  }

  RatedEvents rated() {
    return rated;
  }

  GoalSchedule goals() {
    return goals;
  }

  boolean goesAsPlanned() {
    return goesAsPlanned;
  }

  double goalReward() {
    return problem.lifted().goalReward().orElse(0);
  }

  /** Says whether a change may leave this state to an action that was chosen before it. */
  boolean allows(StateView changed, Action underWay) {
    return loneMeddler == null || loneMeddler.spares(underWay, changed);
  }

  boolean endsAtDeadEnds() {
    return endsAtDeadEnds;
  }

  /**
   * Says whether the goal is out of reach even if nothing is deleted and the world does its all.
   */
  boolean isDeadEnd(StateView state) {
    MutableState lasting = state.mutableCopy();
    goals.setLasting(lasting);
    return hope.with(estimator -> estimator.estimate(lasting)).isEmpty();
  }

  private static List<Lever> levers(Physics physics, Grounding grounding, Odds odds) {
    List<Lever> levers = new ArrayList<>(physics.volatileAtoms(grounding));
    for (Action event : grounding.events()) {
      EventRule rule = physics.rule(event);
      if (!rule.hasRate()) {
        levers.add(
            new Lever.Happening(
                rule.side(),
                event::isApplicable,
                (before, after, friendly, draws) -> odds.draw(event, before, after, draws)));
      }
    }

    return levers;
  }
}
