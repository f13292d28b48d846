package dev.replan.pddl.read;

import dev.replan.config.Names;
import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.read.Node.Group;
import dev.replan.pddl.read.Node.Word;
import dev.replan.pddl.read.TypedName.Listed;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Resolves the names in one action, axiom, start or goal, and gives its variables their slots. */
final class Scope {
  private static final int MAX_VARIABLES = 1000;
  private static final Set<String> CONNECTIVES =
      Set.of("and", "or", "not", "imply", "forall", "exists", "=");

  private final Vocabulary vocabulary;
  private final List<Variable> visible = new ArrayList<>();
  private int slots;

  Scope(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  int slots() {
    return slots;
  }

  /** Declares variables, which hide earlier ones of the same name until {@link #leave}. */
  List<Variable> enter(List<Node> typedList) {
    return declare(TypedName.list(Listed.VARIABLES, typedList));
  }

  List<Variable> declare(List<TypedName> names) {
    List<Variable> variables = new ArrayList<>();
    for (TypedName declared : names) {
      Word name = declared.name();
      if (slots == MAX_VARIABLES) {
        throw name.error("more variables in one place than the limit of " + MAX_VARIABLES);
      }
      if (variables.stream().anyMatch(earlier -> name.is(earlier.name()))) {
        throw name.error(name.quoted() + " is declared twice");
      }
      variables.add(new Variable(name.text(), slots++, vocabulary.typeOf(declared)));
    }
    visible.addAll(variables);
    return List.copyOf(variables);
  }

  void leave(List<Variable> variables) {
    visible.subList(visible.size() - variables.size(), visible.size()).clear();
  }

  /** Reads an atom or its negation, as an effect or the start has them. */
  Literal literal(Group literal) {
    boolean negated = literal.head().equals("not");
    Group atom =
        negated ? literal.operands(1, "(not ATOM)").get(0).asGroup("an atom in brackets") : literal;
    if (atom.items().isEmpty() || CONNECTIVES.contains(atom.head())) {
      throw literal.error("expected an atom or (not ATOM), but found " + literal.quoted());
    }
    return new Literal(atom(atom), !negated);
  }

  /** Reads a predicate with its arguments from a list that is not empty. */
  Atom atom(Group atom) {
    Node head = atom.items().get(0);
    String name = head.asWord("a name");
    for (Node argument : atom.rest()) {
      if (argument instanceof Group) {
        throw atom.error(
            "the arguments of %s must be objects or variables, but one is %s; is a ')' missing?"
                .formatted(head.quoted(), argument.quoted()));
      }
    }
    return applied(vocabulary.predicate(name, atom.rest().size(), atom), atom);
  }

  /** Reads a function with its arguments, such as {@code (length ?from ?to)}. */
  Atom function(Node node) {
    Group call =
        node instanceof Group group ? group : new Group(node.file(), node.line(), List.of(node));
    if (!call.isFlat() || call.head().matches("[-+*/]?")) {
      throw node.error("expected a function, such as (fuel ?truck), but found " + node.quoted());
    }
    return applied(vocabulary.function(call.head(), call.rest().size(), call), call);
  }

  Term term(Node node) {
    String name = node.asWord("an object or a variable");
    if (!name.startsWith("?")) {
      return vocabulary.object(name, node);
    }
    for (int i = visible.size() - 1; i >= 0; i--) {
      if (visible.get(i).name().equals(name)) {
        return visible.get(i);
      }
    }
    List<String> known = visible.stream().map(Variable::name).distinct().toList();
    throw node.error(Names.unknown("variable", name, known));
  }

  private Atom applied(Signature signature, Group call) {
    return new Atom(signature, call.rest().stream().map(this::term).toList());
  }
}
