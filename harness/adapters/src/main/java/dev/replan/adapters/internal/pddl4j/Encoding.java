package dev.replan.adapters.internal.pddl4j;

import dev.replan.pddl.write.GroundPddl;
import fr.uga.pddl4j.encoding.CodedProblem;
import fr.uga.pddl4j.parser.Connective;
import fr.uga.pddl4j.parser.ErrorManager;
import fr.uga.pddl4j.parser.Exp;
import fr.uga.pddl4j.parser.Op;
import fr.uga.pddl4j.parser.lexer.Lexer;
import fr.uga.pddl4j.parser.lexer.ParseException;
import fr.uga.pddl4j.util.BitExp;
import fr.uga.pddl4j.util.BitOp;
import fr.uga.pddl4j.util.IntExp;
import java.io.File;
import java.io.StringReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A ground STRIPS task in PDDL4J's bit sets. PDDL4J's own encoder is left out: it keeps its state
 * in static fields, cannot be stopped, and drops goals that it finds unreachable.
 */
final class Encoding {
  private final Map<String, Integer> atoms = new HashMap<>();
  private final List<BitOp> operators = new ArrayList<>();

  /** Reads the domain, and gives each operator to a guard. */
  Encoding(String domain, SearchGuard guard) {
    for (Op action : parse(domain, Lexer::domain).getDomain().getOperators()) {
      BitExp effects = literals(action.getEffects());
      // PDDL4J deletes last, but in PDDL adding wins.
      effects.getNegative().andNot(effects.getPositive());
      String name = action.getName().getImage();
      operators.add(guard.operator(name, literals(action.getPreconditions()), effects));
    }
  }

  CodedProblem problem(GroundPddl.Texts texts) {
    var parsed = parse(texts.problem(), Lexer::problem).getProblem();
    BitExp start = new BitExp();
    parsed.getInit().forEach(atom -> collect(atom, true, start));
    BitExp goal = literals(parsed.getGoal());
    // Only the encoder may make and fill a CodedProblem. The searches read no more than this of it.
    try {
      Constructor<CodedProblem> constructor = CodedProblem.class.getDeclaredConstructor();
      constructor.setAccessible(true);
      CodedProblem problem = constructor.newInstance();
      IntExp anyAtom = new IntExp(Connective.ATOM);
      set(problem, "setRelevantFacts", List.class, Collections.nCopies(atoms.size(), anyAtom));
      set(problem, "setOperators", List.class, operators);
      set(problem, "setInit", BitExp.class, start);
      set(problem, "setGoal", BitExp.class, goal);
      return problem;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this is not version 3.8.3 of PDDL4J", e);
    }
  }

  private BitExp literals(Exp conjunction) {
    BitExp literals = new BitExp();
    collect(conjunction, true, literals);
    return literals;
  }

  private void collect(Exp part, boolean positive, BitExp into) {
    if (part.getConnective() == Connective.ATOM) {
      int atom = atoms.computeIfAbsent(part.getAtom().get(0).getImage(), name -> atoms.size());
      (positive ? into.getPositive() : into.getNegative()).set(atom);
    } else {
      boolean negated = part.getConnective() == Connective.NOT;
      part.getChildren().forEach(child -> collect(child, positive != negated, into));
    }
  }

  private static void set(CodedProblem problem, String setter, Class<?> type, Object value)
      throws ReflectiveOperationException {
    Method method = CodedProblem.class.getDeclaredMethod(setter, type);
    method.setAccessible(true);
    method.invoke(problem, value);
  }

  private interface Production {
    void parse(Lexer lexer) throws ParseException;
  }

  private static Lexer parse(String text, Production production) {
    Lexer lexer = new Lexer(new StringReader(text));
    lexer.setErrorManager(new ErrorManager());
    lexer.setFile(new File("task.pddl"));
    try {
      production.parse(lexer);
    } catch (ParseException e) {
      throw new IllegalStateException("PDDL4J cannot read the ground task", e);
    }
    return lexer;
  }
}
