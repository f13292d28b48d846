package dev.replan.pddl.read;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.read.Grammar.Listed;
import dev.replan.pddl.read.Node.Group;
import fr.uga.pddl4j.parser.Connective;
import fr.uga.pddl4j.parser.Exp;
import fr.uga.pddl4j.parser.Symbol;
import fr.uga.pddl4j.parser.TypedSymbol;
import java.util.ArrayList;
import java.util.List;

/** Resolves the names in one action, axiom, start or goal, and gives its variables their slots. */
final class Scope {
  private static final int MAX_VARIABLES = 1000;

  private final String file;
  private final Grammar grammar;
  private final Vocabulary vocabulary;
  private final Requirements requirements;
  private final List<Variable> visible = new ArrayList<>();
  private int slots;

  Scope(String file, Grammar grammar, Vocabulary vocabulary, Requirements requirements) {
    this.file = file;
    this.grammar = grammar;
    this.vocabulary = vocabulary;
    this.requirements = requirements;
  }

  int slots() {
    return slots;
  }

  /** Declares variables, which hide earlier ones of the same name until {@link #leave}. */
  List<Variable> enter(List<Node> typedList) {
    return declare(grammar.typedList(Listed.VARIABLES, typedList));
  }

  void leave(List<Variable> variables) {
    visible.subList(visible.size() - variables.size(), visible.size()).clear();
  }

  Formula condition(Node node) {
    return convert(grammar.formula(node));
  }

  /** Reads an atom or its negation, as an effect or the start has them. */
  Literal literal(Node node) {
    Exp parsed = grammar.formula(node);
    boolean negated = parsed.getConnective() == Connective.NOT;
    Exp atom = negated ? parsed.getChildren().get(0) : parsed;
    if (atom.getConnective() != Connective.ATOM) {
      throw node.error("expected an atom or (not ATOM), but found " + node.quoted());
    }
    return new Literal(atom(atom.getAtom()), !negated);
  }

  /** Reads a function with its arguments, such as {@code (length ?from ?to)}. */
  Atom function(Node node) {
    Group call = node instanceof Group group ? group : new Group(file, node.line(), List.of(node));
    if (!call.isFlat() || call.head().matches("[-+*/]?")) {
      throw node.unsupported("numeric expressions other than a number or one function");
    }
    Signature function = vocabulary.function(call.head(), call.rest().size(), file, node.line());
    return new Atom(
        function, call.rest().stream().map(word -> term("" + word, word.line())).toList());
  }

  private Formula convert(Exp exp) {
    return switch (exp.getConnective()) {
      case ATOM -> new Literal(atom(exp.getAtom()), true);
      case AND -> Formula.and(children(exp));
      case OR -> {
        requirements.use(":disjunctive-preconditions");
        yield Formula.or(children(exp));
      }
      case NOT -> {
        if (exp.getChildren().get(0).getConnective() != Connective.EQUAL_ATOM) {
          requirements.use(":negative-preconditions");
        }
        yield children(exp).get(0).negate();
      }
      case EQUAL_ATOM -> {
        requirements.use(":equality");
        yield new Formula.Equality(term(exp.getAtom().get(0)), term(exp.getAtom().get(1)), true);
      }
      case FORALL, EXISTS -> quantified(exp);
      default -> throw new IllegalStateException("the grammar let through " + exp);
    };
  }

  private List<Formula> children(Exp exp) {
    List<Formula> children = new ArrayList<>();
    for (Exp child : exp.getChildren()) {
      children.add(convert(child));
    }
    return List.copyOf(children);
  }

  private Formula quantified(Exp exp) {
    boolean universal = exp.getConnective() == Connective.FORALL;
    requirements.use(universal ? ":universal-preconditions" : ":existential-preconditions");
    List<Variable> variables = declare(exp.getVariables());
    Formula body = children(exp).get(0);
    leave(variables);
    return new Formula.Quantified(universal, variables, body);
  }

  private List<Variable> declare(List<TypedSymbol> symbols) {
    List<Variable> variables = new ArrayList<>();
    for (TypedSymbol symbol : symbols) {
      String name = symbol.getImage();
      int line = symbol.getBeginLine();
      if (slots == MAX_VARIABLES) {
        throw new InputException(
            file, line, "more variables in one place than the limit of " + MAX_VARIABLES);
      }
      if (variables.stream().anyMatch(earlier -> earlier.name().equals(name))) {
        throw new InputException(file, line, Names.quote(name) + " is declared twice");
      }
      variables.add(new Variable(name, slots++, vocabulary.typeOf(symbol, file)));
    }
    visible.addAll(variables);
    return List.copyOf(variables);
  }

  private Atom atom(List<Symbol> symbols) {
    Symbol head = symbols.get(0);
    Signature predicate =
        vocabulary.predicate(head.getImage(), symbols.size() - 1, file, head.getBeginLine());
    return new Atom(predicate, symbols.stream().skip(1).map(this::term).toList());
  }

  private Term term(Symbol symbol) {
    return term(symbol.getImage(), symbol.getBeginLine());
  }

  private Term term(String name, int line) {
    if (!name.startsWith("?")) {
      return vocabulary.object(name, file, line);
    }
    for (int i = visible.size() - 1; i >= 0; i--) {
      if (visible.get(i).name().equals(name)) {
        return visible.get(i);
      }
    }
    List<String> known = visible.stream().map(Variable::name).distinct().toList();
    throw new InputException(file, line, Names.unknown("variable", name, known));
  }
}
