package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Axiom;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Grounds a lifted task. The result depends on nothing but the text of its files. */
public final class Grounder {
  private final LiftedTask lifted;
  private final Dynamics dynamics;
  private final Deadline deadline;
  private final TaskBuilder builder;
  private final Reached reached;
  private final Reachability reachability;
  private final FactTable facts;
  private final Map<String, Consequence> consequences = new HashMap<>();
  private final MetricWeights weights;
  private final Gains gains;
  private int outcomes;

  private Grounder(LiftedTask lifted, Dynamics dynamics, Deadline deadline) {
    this.lifted = lifted;
    this.dynamics = dynamics;
    this.deadline = deadline;
    Set<Signature> volatiles = Set.copyOf(dynamics.volatiles());
    List<Signature> anyValue =
        dynamics.volatiles().stream().filter(p -> !dynamics.keptToReach().contains(p)).toList();
    builder = Task.builder(lifted.name());
    reached = new Reached(lifted, volatiles, deadline);
    reachability = new Reachability(lifted, reached, anyValue, deadline);
    facts = new FactTable(lifted, reached, reachability, volatiles, builder);
    weights = new MetricWeights(lifted);
    gains = new Gains(facts.quantities());
  }

  /**
   * Keeps what can be reached from the start, so the task is right for the states that its actions
   * and the dynamics lead to, and for no others.
   *
   * @throws LimitException at the deadline, or if the task grows too large
   */
  public static Grounding ground(LiftedTask lifted, Dynamics dynamics, Deadline deadline) {
    return ground(lifted, dynamics, Determinisation.ALL_OUTCOMES, deadline);
  }

  public static Grounding ground(
      LiftedTask lifted, Dynamics dynamics, Determinisation how, Deadline deadline) {
    return new Grounder(lifted, dynamics, deadline).build(how);
  }

  private Grounding build(Determinisation how) {
    lifted.axioms().forEach(this::addRules);
    List<Instance> events = new ArrayList<>();
    List<Instance> gambling = new ArrayList<>();
    for (Schema schema : lifted.schemas()) {
      boolean isEvent = schema.isEvent() || dynamics.events().contains(schema.name());
      instantiate(
          schema, !isEvent, isEvent ? events::add : action -> addAction(action, how, gambling));
    }
    Condition goal = facts.condition(lifted.goal(), Term.emptyBinding(lifted.goalSlots()));
    gains.find().ifPresent(builder::gain);
    Task task = builder.goal(goal).build();
    Task allOutcomes = task;
    if (how == Determinisation.LIKELIEST) {
      gambling.forEach(action -> action.addTo(builder, 1, action.outcomes(), how));
      allOutcomes = builder.build();
    }
    Map<Signature, List<BoolFact>> volatiles = new LinkedHashMap<>();
    dynamics.volatiles().forEach(predicate -> volatiles.put(predicate, facts.declared(predicate)));
    boolean onlyActions = events.isEmpty() && gambling.isEmpty() && volatiles.isEmpty();
    Task anything = onlyActions ? allOutcomes : anything(events, gambling, volatiles);
    Set<String> eventNames = events.stream().map(Instance::name).collect(Collectors.toSet());
    return new Grounding(
        task,
        allOutcomes,
        anything,
        anything.actions().stream().filter(action -> eventNames.contains(action.name())).toList(),
        consequences,
        volatiles,
        goal.equals(Condition.never()) ? Optional.of(obstacle()) : Optional.empty());
  }

  private void addAction(Instance action, Determinisation how, List<Instance> gambling) {
    action.addTo(builder, 0, how == Determinisation.LIKELIEST ? 1 : action.outcomes(), how);
    Consequence consequence = action.consequence();
    if (!consequence.gambles().isEmpty()) {
      gambling.add(action);
    }
    if (!consequence.gambles().isEmpty() || !consequence.rewards().isEmpty()) {
      consequences.put(action.name(), consequence);
    }
  }

  /**
   * The proof is complete by now, so a deadline that ends the search for words must not hide it.
   */
  private String obstacle() {
    try {
      if (reached.isPossible(lifted.goal(), Term.emptyBinding(lifted.goalSlots()))) {
        return "the goal needs other values of functions that no action can change";
      }
      return new Obstacle(lifted, reached).explain();
    } catch (LimitException e) {
      return "the goal is out of reach even if no action deletes anything";
    }
  }

  /** A further task from the same builder shares the first one's facts. */
  private Task anything(
      List<Instance> events, List<Instance> gambling, Map<Signature, List<BoolFact>> volatiles) {
    for (Instance event : events) {
      event.addTo(builder, 0, event.outcomes(), Determinisation.ALL_OUTCOMES);
      event.addHiddenDeletesTo(builder);
      consequences.put(event.name(), event.consequence());
    }
    gambling.forEach(action -> action.addHiddenDeletesTo(builder));
    volatiles.forEach(
        (predicate, atoms) -> {
          for (BoolFact atom : lifted.wanted().contains(predicate) ? List.<BoolFact>of() : atoms) {
            builder.action("(set) " + atom).causes(atom.set(true));
            builder.action("(clear) " + atom).causes(atom.set(false));
          }
        });
    return builder.build();
  }

  private void instantiate(Schema schema, boolean isAgents, Consumer<Instance> sink) {
    Instantiator instantiator = new Instantiator(lifted, schema, reached, facts, weights, gains);
    Relation instances = reachability.instances(schema);
    for (int row : instances.sortedRows()) {
      deadline.tick();
      Optional<Instance> instance = instantiator.instantiate(instances, row, isAgents);
      outcomes += instance.map(Instance::outcomes).orElse(0);
      Limits.checkActions(outcomes, schema.name());
      instance.ifPresent(sink);
    }
  }

  /** Adds rules in the order in which their heads were reached, so that few passes settle them. */
  private void addRules(Axiom axiom) {
    Relation heads = reached.relation(axiom.predicate());
    int[] binding = Term.emptyBinding(axiom.slots());
    for (int row = 0; row < heads.size(); row++) {
      deadline.tick();
      heads.copy(row, binding);
      boolean fits =
          IntStream.range(0, axiom.parameters().size())
              .allMatch(i -> axiom.parameters().get(i).type().contains(binding[i]));
      Condition body = fits ? facts.condition(axiom.body(), binding) : Condition.never();
      if (!body.equals(Condition.never())) {
        builder.rule(facts.fact(axiom.predicate(), row), body);
      }
    }
  }
}
