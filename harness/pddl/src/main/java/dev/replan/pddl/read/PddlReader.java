package dev.replan.pddl.read;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.pddl.lifted.Axiom;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Metric;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.read.Definition.Kind;
import dev.replan.pddl.read.Node.Group;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads a domain and a problem in the language of the planning competitions, with or without
 * chance.
 */
public final class PddlReader {
  private static final int[] NO_BINDING = {};

  private final Definition domain;
  private final Definition problem;
  private final Deadline deadline;
  private final Requirements requirements;
  private final Vocabulary vocabulary;
  private final List<String> oddities = new ArrayList<>();
  private final Set<Signature> derived = new HashSet<>();
  private final Set<Signature> costFunctions = new HashSet<>();
  private final Set<GroundAtom> init = new LinkedHashSet<>();
  private final Set<String> undeclared = new HashSet<>();
  private final Set<GroundAtom> denied = new HashSet<>();
  private final Map<GroundAtom, Double> values = new HashMap<>();

  private PddlReader(Definition domain, Definition problem, Deadline deadline) {
    this.domain = domain;
    this.problem = problem;
    this.deadline = deadline;
    this.requirements = new Requirements(domain, problem);
    this.vocabulary =
        new Vocabulary(
            domain,
            problem,
            problem.atMostOne(":metric").filter(MetricReader::readsReward).isPresent());
  }

  /**
   * Reads two files.
   *
   * @throws InputException with the file, the line and the cause of the first fault
   */
  public static LiftedTask read(Path domain, Path problem, Deadline deadline) {
    return read(PddlText.read(domain), PddlText.read(problem), deadline);
  }

  public static LiftedTask read(PddlText domainText, PddlText problemText, Deadline deadline) {
    return read(domainText, problemText, List.of(), deadline);
  }

  /**
   * Reads a task with parts of the goal that count only while they are {@link LiftedTask#wanted()}.
   *
   * @param optionalGoals a condition each, which may be one of those that the problem's goal lists
   */
  public static LiftedTask read(
      PddlText domainText, PddlText problemText, List<PddlText> optionalGoals, Deadline deadline) {
    Definition domain = Definition.read(domainText, Kind.DOMAIN, deadline).get(0);
    List<Definition> inProblemFile = Definition.read(problemText, Kind.PROBLEM, deadline);
    Definition problem = inProblemFile.get(0);
    if (domain.kind() == Kind.PROBLEM) {
      String hint =
          problem.kind() == Kind.DOMAIN ? "; the files are swapped: give the domain first" : "";
      throw domain.whole().error("this is a problem, not a domain" + hint);
    }
    if (problem.kind() == Kind.DOMAIN) {
      throw problem.whole().error("this is a domain, not a problem");
    }
    Optional<String> mismatch = otherDomain(domain, problem);
    try {
      PddlReader reader = new PddlReader(domain, problem, deadline);
      inProblemFile.stream().skip(1).forEach(reader::compareWithCopy);
      return reader.task(optionalGoals);
    } catch (InputException e) {
      // The wrong pair of files shows first as some unknown name.
      throw mismatch
          .map(cause -> new InputException(e.getMessage() + " (" + cause + ")"))
          .orElse(e);
    }
  }

  private static Optional<String> otherDomain(Definition domain, Definition problem) {
    return problem
        .atMostOne(":domain")
        .map(section -> section.operands(1, "(:domain NAME)").get(0))
        .filter(name -> !name.is(domain.name()))
        .map(
            name ->
                name.warning(
                    "the problem is for the domain "
                        + name.quoted()
                        + ", but was read with "
                        + Names.quote(domain.name())));
  }

  private void compareWithCopy(Definition copy) {
    if (!copy.whole().toString().equals(domain.whole().toString())) {
      oddities.add(
          copy.whole()
              .warning(
                  "this domain is not used, and differs from the one in " + domain.whole().file()));
    }
  }

  private LiftedTask task(List<PddlText> optionalGoals) {
    if (vocabulary.hasTypes()) {
      requirements.use(":typing");
    }
    List<Group> rules = domain.all(":derived");
    List<Axiom> axioms = rules.stream().map(this::axiom).toList();
    List<Schema> schemas = schemas();
    Scope scope = scope();
    problem.items(":init").forEach(element -> start(element, scope));
    Group goalSection =
        problem
            .atMostOne(":goal")
            .orElseThrow(() -> problem.whole().error("the problem has no (:goal ...)"));
    Node written = goalSection.operands(1, "one condition, as in (:goal (and ...))").get(0);
    OptionalGoals optional = new OptionalGoals(optionalGoals, deadline);
    Formula goal = optional.goal(written, node -> condition(scope, node));
    OptionalDouble goalReward = goalReward();
    values.putIfAbsent(new GroundAtom(vocabulary.totalCost(), List.of()), 0.0);
    Metric metric =
        new MetricReader(vocabulary, schemas, values).read(problem.atMostOne(":metric"));
    return new LiftedTask(
        problem.name(),
        vocabulary.objects(),
        Stream.concat(vocabulary.predicates().stream(), optional.wanted().stream()).toList(),
        schemas,
        Stratifier.strata(axioms, rules, deadline),
        Collections.unmodifiableSet(init),
        Collections.unmodifiableMap(values),
        goal,
        scope.slots(),
        optional.wanted(),
        goalReward,
        metric,
        warnings(metric));
  }

  private OptionalDouble goalReward() {
    Optional<Group> section = problem.atMostOne(":goal-reward");
    if (section.isEmpty()) {
      return requirements.isUsed(":rewards") ? OptionalDouble.of(0) : OptionalDouble.empty();
    }
    requirements.use(":rewards");
    return OptionalDouble.of(
        SchemaReader.number(section.get().operands(1, "(:goal-reward NUMBER)").get(0)));
  }

  private Scope scope() {
    deadline.tick();
    return new Scope(vocabulary);
  }

  private Formula condition(Scope scope, Node node) {
    return new ConditionReader(scope, vocabulary, requirements).read(node);
  }

  private Axiom axiom(Group section) {
    requirements.use(":derived-predicates");
    List<Node> operands = section.operands(2, "(:derived (PREDICATE VARIABLES) CONDITION)");
    Group head = operands.get(0).asGroup("a predicate in brackets");
    Scope scope = scope();
    List<Variable> parameters = scope.enter(head.rest());
    Signature predicate = vocabulary.predicate(head.head(), parameters.size(), head);
    derived.add(predicate);
    Formula body = condition(scope, operands.get(1));
    return new Axiom(predicate, parameters, scope.slots(), body);
  }

  private List<Schema> schemas() {
    Map<String, Schema> schemas = new LinkedHashMap<>();
    for (Group section : domain.all(":action", ":event")) {
      Schema schema = new SchemaReader(scope(), vocabulary, requirements, derived).read(section);
      if (schemas.put(schema.name(), schema) != null) {
        throw section.error("there is a second action named " + Names.quote(schema.name()));
      }
      for (Schema.Clause clause : schema.effects()) {
        for (Schema.Assignment change : clause.assignments()) {
          if (change.target().signature() == vocabulary.totalCost()
              && !requirements.declaresFluents()
              && change.amount() instanceof Expression.FunctionValue lookup
              && !lookup.isFluent()) {
            costFunctions.add(lookup.function().signature());
          }
        }
      }
    }
    return List.copyOf(schemas.values());
  }

  private void start(Node element, Scope scope) {
    deadline.tick();
    Group group = element.asGroup("an atom in brackets");
    if (group.head().equals("=")) {
      assign(group, scope);
    } else if (group.head().equals("and")) {
      group.rest().forEach(part -> start(part, scope));
    } else if (!group.isFlat() && group.head().matches("probabilistic|oneof")) {
      throw group.unsupported("starts that are drawn by chance");
    } else if (group.head().equals("at")
        && !group.isFlat()
        && SchemaReader.isNumber(group.rest().get(0))) {
      throw group.unsupported("timed initial literals");
    } else {
      Literal literal = scope.literal(group);
      GroundAtom atom = literal.atom().ground(NO_BINDING);
      if (derived.contains(atom.signature())) {
        throw group.error(group.quoted() + " is derived, so it cannot be part of the start");
      }
      (literal.positive() ? init : denied).add(atom);
      if (denied.contains(atom) && init.contains(atom)) {
        throw group.error("the start has both " + group.quoted() + " and its opposite");
      }
    }
  }

  private void assign(Group assignment, Scope scope) {
    List<Node> operands = assignment.operands(2, "(= (FUNCTION OBJECTS) NUMBER)");
    if (vocabulary.isReward(operands.get(0))) {
      if (SchemaReader.number(operands.get(1)) != 0) {
        throw assignment.error("the reward must start at 0");
      }
      return;
    }
    if (operands.get(0) instanceof Group call
        && call.isFlat()
        && !vocabulary.isFunction(call.head())) {
      // Tasks of the competitions do this.
      if (undeclared.add(call.head())) {
        oddities.add(
            call.warning(
                "the domain has no function "
                    + Names.quote(call.head())
                    + ", so its values are ignored"));
      }
      return;
    }
    GroundAtom function = scope.function(operands.get(0)).ground(NO_BINDING);
    double value =
        costFunctions.contains(function.signature())
            ? SchemaReader.cost(operands.get(1))
            : SchemaReader.number(operands.get(1));
    Double earlier = values.put(function, value);
    if (earlier != null && earlier != value) {
      throw assignment.error(operands.get(0).quoted() + " is given two different values");
    }
  }

  private List<String> warnings(Metric metric) {
    List<String> warnings = new ArrayList<>(requirements.warnings());
    otherDomain(domain, problem).ifPresent(warnings::add);
    warnings.addAll(oddities);
    if (metric.value() instanceof Expression.Steps && requirements.isUsed(":action-costs")) {
      warnings.add(
          problem.whole().warning("without (:metric minimize (total-cost)), every action costs 1"));
    }
    return List.copyOf(warnings);
  }
}
