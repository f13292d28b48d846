package dev.replan.pddl.read;

import dev.replan.pddl.read.Node.Group;
import dev.replan.pddl.read.Node.Word;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * One entry of a typed list such as {@code ?a ?b - (either car van) ?c}.
 *
 * @param types one type, or the alternatives of an {@code either}
 */
record TypedName(Word name, List<Word> types) {
  static final String ROOT_TYPE = "object";

  /** What a typed list declares. */
  enum Listed {
    TYPES("types, as in: car van - vehicle"),
    VARIABLES("variables, as in: ?from ?to - place"),
    OBJECTS("objects, as in: home work - place");

    private final String form;

    Listed(String form) {
      this.form = form;
    }
  }

  static List<TypedName> list(Listed kind, List<Node> items) {
    List<TypedName> all = new ArrayList<>();
    List<Word> untyped = new ArrayList<>();
    for (Iterator<Node> rest = items.iterator(); rest.hasNext(); ) {
      Node item = rest.next();
      if (item instanceof Word dash && dash.text().startsWith("-")) {
        // No name need stand before it: competition problems have (:objects - board).
        List<Word> types = alternatives(typeAfter(dash, rest));
        untyped.forEach(name -> all.add(new TypedName(name, types)));
        untyped.clear();
      } else if (item instanceof Word name
          && (kind == Listed.VARIABLES ? name.isVariable() : name.isName())) {
        untyped.add(name);
      } else {
        throw item.error("expected " + kind.form + ", but found " + item.quoted());
      }
    }
    for (Word name : untyped) {
      all.add(new TypedName(name, List.of(new Word(name.file(), name.line(), ROOT_TYPE))));
    }
    return all;
  }

  /** The space after the dash may be missing, as in {@code ?v -van}. */
  private static Node typeAfter(Word dash, Iterator<Node> rest) {
    if (!dash.is("-")) {
      return new Word(dash.file(), dash.line(), dash.text().substring(1));
    }
    if (!rest.hasNext()) {
      throw dash.error("expected a type after '-'");
    }
    return rest.next();
  }

  private static List<Word> alternatives(Node type) {
    if (type instanceof Word name && name.isName() && !name.text().startsWith("-")) {
      return List.of(name);
    }
    if (type instanceof Group union && union.head().equals("either") && !union.rest().isEmpty()) {
      return union.rest().stream().flatMap(part -> alternatives(part).stream()).toList();
    }
    throw type.error("expected a type or (either TYPE ...), but found " + type.quoted());
  }
}
