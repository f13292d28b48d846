package dev.replan.pddl.read;

import dev.replan.pddl.read.Node.Group;
import dev.replan.pddl.read.Node.Word;
import fr.uga.pddl4j.parser.lexer.LexerTokenManager;
import fr.uga.pddl4j.parser.lexer.SimpleCharStream;
import fr.uga.pddl4j.parser.lexer.Token;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Feeds a piece of a file to PDDL4J's parser. Its own scanner reserves some fifty words, such as
 * {@code after} and {@code all}, and refuses many characters in names. Here a word is a keyword
 * only in the place where the grammar has one.
 */
final class Tokens extends LexerTokenManager {
  private static final Map<String, Integer> CONNECTIVES =
      Map.of("and", AND, "or", OR, "not", NOT, "imply", IMPLY, "=", EQUAL);
  private static final Map<String, Integer> QUANTIFIERS =
      Map.of("forall", FORALL, "exists", EXISTS);
  private static final Set<String> COMPARISONS = Set.of("<", "<=", ">", ">=", "=");

  /** A token that remembers the innermost list around it, for the error if it does not fit. */
  static final class Placed extends Token {
    final transient Node around;

    Placed(int kind, String image, int line, Node around) {
      super(kind, image);
      this.beginLine = line;
      this.around = around;
    }
  }

  private final Deque<Token> queue = new ArrayDeque<>();

  Tokens() {
    super(new SimpleCharStream(Reader.nullReader(), 1, 1, 1));
  }

  @Override
  public Token getNextToken() {
    return queue.isEmpty() ? new Token(EOF, "") : queue.remove();
  }

  void clear() {
    queue.clear();
  }

  /** Adds a condition or a literal. The grammar reads {@code ()} as false, so it becomes true. */
  void formula(Node node) {
    Group group = node.asGroup("a condition in brackets");
    String head = group.head();
    refuseUnsupported(group);
    add(LEFT_BRACKET, "(", group);
    if (group.items().isEmpty()) {
      add(AND, "and", group);
    } else if (QUANTIFIERS.containsKey(head)) {
      List<Node> operands = group.operands(2, "(" + head + " (VARIABLES) CONDITION)");
      add(QUANTIFIERS.get(head), head, group);
      add(LEFT_BRACKET, "(", group);
      typedList(operands.get(0).asGroup("variables in brackets").items(), group);
      add(RIGHT_BRACKET, ")", group);
      formula(operands.get(1));
    } else if (CONNECTIVES.containsKey(head) && !head.equals("=")) {
      add(CONNECTIVES.get(head), head, group);
      List<Node> parts =
          switch (head) {
            case "not" -> group.operands(1, "(not CONDITION)");
            case "imply" -> group.operands(2, "(imply IF THEN)");
            default -> group.rest();
          };
      parts.forEach(this::formula);
    } else {
      add(CONNECTIVES.getOrDefault(head, SYMBOL), group.items().get(0).asWord("a name"), group);
      for (Node argument : group.rest()) {
        if (argument instanceof Group) {
          throw group.error(
              "the arguments of "
                  + group.items().get(0).quoted()
                  + " must be objects or variables, but one is "
                  + argument.quoted()
                  + "; is a ')' missing?");
        }
        name((Word) argument, group);
      }
    }
    add(RIGHT_BRACKET, ")", group);
  }

  /** Adds names or variables with their types, as in {@code ?a ?b - (either car van)}. */
  void typedList(List<Node> items, Node around) {
    for (Node item : items) {
      if (item instanceof Group union) {
        add(LEFT_BRACKET, "(", union);
        add(union.head().equals("either") ? EITHER : EOF, union.head(), union);
        typedList(union.rest(), union);
        add(RIGHT_BRACKET, ")", union);
      } else if (item instanceof Word word && word.text().startsWith("-")) {
        add(SUB, "-", around);
        if (word.text().length() > 1) {
          name(new Word(word.file(), word.line(), word.text().substring(1)), around);
        }
      } else {
        name((Word) item, around);
      }
    }
  }

  private static void refuseUnsupported(Group group) {
    String head = group.head();
    if (COMPARISONS.contains(head) && !group.isFlat()) {
      throw group.unsupported("conditions on numeric fluents");
    }
    if (head.equals("preference") && !group.isFlat()) {
      throw group.unsupported("preferences");
    }
    if (head.equals("when") && !group.isFlat()) {
      throw group.error("'when' belongs in an effect; a condition uses (imply IF THEN)");
    }
  }

  private void name(Word word, Node around) {
    String text = word.text();
    if (text.startsWith(":") || text.equals("?")) {
      throw word.error("expected a name, but found " + word.quoted());
    }
    queue.add(
        new Placed(text.startsWith("?") ? VARIABLE_SYMBOL : SYMBOL, text, word.line(), around));
  }

  private void add(int kind, String image, Node around) {
    queue.add(new Placed(kind, image, around.line(), around));
  }
}
