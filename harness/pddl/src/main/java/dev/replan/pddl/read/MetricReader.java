package dev.replan.pddl.read;

import dev.replan.config.Names;
import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.Metric;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.read.Node.Group;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads {@code (:metric ...)}, after all else that could read a function. */
final class MetricReader {
  /** PPDDL's metrics, which are no part of a plan's cost. */
  private static final List<String> OF_CHANCE =
      List.of(Vocabulary.REWARD, "goal-achieved", "goal-probability");

  private static final int[] NO_BINDING = {};

  private final Vocabulary vocabulary;
  private final List<Schema> schemas;
  private final Map<GroundAtom, Double> values;

  MetricReader(Vocabulary vocabulary, List<Schema> schemas, Map<GroundAtom, Double> values) {
    this.vocabulary = vocabulary;
    this.schemas = schemas;
    this.values = values;
  }

  /** Returns whether a metric reads {@code reward}, other than as PPDDL maximises it. */
  static boolean readsReward(Group metric) {
    return !isOfChance(metric)
        && metric.toString().matches(".*[( ]" + Vocabulary.REWARD + "[ )].*");
  }

  private static boolean isOfChance(Group metric) {
    List<Node> parts = metric.rest();
    return parts.size() == 2
        && parts.get(0).is("maximize")
        && OF_CHANCE.stream().anyMatch(parts.get(1)::names);
  }

  Metric read(Optional<Group> section) {
    Set<Signature> tallies = vocabulary.unreadFluents();
    if (section.isEmpty() || isOfChance(section.get())) {
      return new Metric(new Expression.Steps(), false, Set.copyOf(tallies));
    }
    List<Node> parts = section.get().operands(2, "(:metric minimize EXPRESSION)");
    if (!parts.get(0).is("minimize") && !parts.get(0).is("maximize")) {
      throw parts.get(0).error("expected minimize or maximize, but found " + parts.get(0).quoted());
    }
    Node written = parts.get(1);
    while (written instanceof Group call && call.items().size() == 1) {
      written = call.items().get(0);
    }
    Expression value = new ExpressionReader(new Scope(vocabulary), vocabulary, true).read(written);
    List<Atom> read = functions(value).toList();
    read.stream().map(Atom::signature).filter(this::isAssigned).forEach(tallies::remove);
    Map<GroundAtom, Double> start = new HashMap<>();
    for (Atom function : read) {
      GroundAtom atom = function.ground(NO_BINDING);
      boolean startsAtZero = tallies.contains(atom.signature()) || !value.isFluent();
      if (!values.containsKey(atom) && !startsAtZero) {
        throw written.error(
            "the metric reads "
                + Names.quote(atom.signature().name())
                + ", which has no value at the start");
      }
      start.put(atom, values.computeIfAbsent(atom, key -> 0.0));
    }
    if (!Double.isFinite(value.value(start, NO_BINDING))) {
      throw written.error("the metric divides by zero, or is too large");
    }
    return new Metric(value, parts.get(0).is("maximize"), Set.copyOf(tallies));
  }

  private boolean isAssigned(Signature function) {
    return schemas.stream()
        .flatMap(schema -> schema.effects().stream())
        .flatMap(clause -> clause.assignments().stream())
        .anyMatch(change -> !change.adds() && change.target().signature() == function);
  }

  private static Stream<Atom> functions(Expression expression) {
    if (expression instanceof Expression.Arithmetic arithmetic) {
      return arithmetic.operands().stream().flatMap(MetricReader::functions);
    }
    return expression instanceof Expression.FunctionValue value
        ? Stream.of(value.function())
        : Stream.of();
  }
}
