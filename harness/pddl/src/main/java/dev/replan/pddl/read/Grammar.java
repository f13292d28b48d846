package dev.replan.pddl.read;

import dev.replan.config.InputException;
import dev.replan.pddl.read.Node.Group;
import fr.uga.pddl4j.parser.Exp;
import fr.uga.pddl4j.parser.RequireKey;
import fr.uga.pddl4j.parser.TypedSymbol;
import fr.uga.pddl4j.parser.lexer.Lexer;
import fr.uga.pddl4j.parser.lexer.LexerConstants;
import fr.uga.pddl4j.parser.lexer.ParseException;
import fr.uga.pddl4j.parser.lexer.Token;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * PDDL4J's parser, asked for one piece of a file at a time. Given a whole file it wants the
 * sections in one order, every key of an action and every requirement, and it hides the cause of an
 * error.
 */
final class Grammar {
  /** What a typed list declares, with the number that PDDL4J's parser has for it. */
  enum Listed {
    TYPES(0, "types, as in: car van - vehicle"),
    VARIABLES(1, "variables, as in: ?from ?to - place"),
    OBJECTS(2, "objects, as in: home work - place");

    private final int code;
    private final String form;

    Listed(int code, String form) {
      this.code = code;
      this.form = form;
    }
  }

  private interface Production<T> {
    T parse() throws ParseException;
  }

  private static final Set<RequireKey> NUMERIC =
      EnumSet.of(RequireKey.FLUENTS, RequireKey.NUMERIC_FLUENTS, RequireKey.OBJECT_FLUENTS);
  private static final Map<String, String> FORMS =
      Map.of(
          "=", "(= TERM TERM)",
          "forall", "(forall (?x - type) CONDITION)",
          "exists", "(exists (?x - type) CONDITION)",
          "either", "(either TYPE ...)");

  private final Tokens tokens = new Tokens();
  private final Lexer parser =
      new Lexer(tokens) {
        @Override
        public boolean isRequirement(RequireKey key) {
          return !NUMERIC.contains(key);
        }
      };

  Exp formula(Node node) {
    restart();
    tokens.formula(node);
    return parse(parser::node, node, "a condition");
  }

  List<TypedSymbol> typedList(Listed kind, List<Node> items) {
    List<TypedSymbol> all = new ArrayList<>();
    int start = 0;
    // The parser recurses at each type, so a long list goes in one type at a time.
    for (int end = 1; end <= items.size(); end++) {
      if (end == items.size() || (end - start >= 2 && items.get(end - 2).is("-"))) {
        List<Node> part = items.subList(start, end);
        Node place = new Group(part.get(0).file(), part.get(0).line(), part);
        restart();
        tokens.typedList(part, place);
        all.addAll(parse(() -> parser.typed_list(kind.code), place, kind.form));
        start = end;
      }
    }
    return all;
  }

  private void restart() {
    tokens.clear();
    parser.ReInit(tokens);
  }

  private <T> T parse(Production<T> production, Node whole, String expected) {
    Token stop;
    try {
      T result = production.parse();
      stop = parser.getToken(1);
      if (stop.kind == LexerConstants.EOF) {
        return result;
      }
    } catch (ParseException e) {
      stop = e.currentToken == null ? parser.getToken(1) : e.currentToken.next;
    }
    throw misfit(stop instanceof Tokens.Placed placed ? placed.around : whole, expected);
  }

  private static InputException misfit(Node around, String expected) {
    String form = around instanceof Group group ? FORMS.get(group.head()) : null;
    return around.error(
        "expected " + (form == null ? expected : form) + ", but found " + around.quoted());
  }
}
