package dev.replan.pddl.read;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import java.util.List;
import java.util.stream.Collectors;

/** A word or a bracketed list in a user's file, which knows where it stands. */
sealed interface Node {
  String file();

  int line();

  default InputException error(String cause) {
    return new InputException(file(), line(), cause);
  }

  /** Returns the error for a feature outside classical planning. */
  default InputException unsupported(String features) {
    return error(features + " are not supported: " + quoted());
  }

  default String warning(String cause) {
    return file() + ":" + line() + ": " + cause;
  }

  default String quoted() {
    return Names.quote(toString());
  }

  default boolean is(String word) {
    return this instanceof Word self && self.text().equals(word);
  }

  /** Returns whether this is a function without arguments, in brackets or not. */
  default boolean names(String function) {
    return is(function)
        || (this instanceof Group call && call.items().size() == 1 && call.head().equals(function));
  }

  default Group asGroup(String expected) {
    if (this instanceof Group group) {
      return group;
    }
    throw error("expected " + expected + ", but found " + quoted());
  }

  default String asWord(String expected) {
    if (this instanceof Word word) {
      return word.text();
    }
    throw error("expected " + expected + ", but found " + quoted());
  }

  /** A name, variable, keyword or number, in lower case. */
  record Word(String file, int line, String text) implements Node {
    boolean isName() {
      return !text.startsWith("?") && !text.startsWith(":");
    }

    boolean isVariable() {
      return text.startsWith("?") && text.length() > 1;
    }

    @Override
    public String toString() {
      return text;
    }
  }

  /** What stands between two brackets. */
  record Group(String file, int line, List<Node> items) implements Node {
    /** Returns the first item if it is a word, and else the empty string. */
    String head() {
      return !items.isEmpty() && items.get(0) instanceof Word word ? word.text() : "";
    }

    /** Returns the items after the first. */
    List<Node> rest() {
      return items.isEmpty() ? items : items.subList(1, items.size());
    }

    boolean isFlat() {
      return items.stream().allMatch(Word.class::isInstance);
    }

    /**
     * Returns {@link #rest()}, which must be as long as in {@code form}, the right way to write.
     */
    List<Node> operands(int count, String form) {
      if (rest().size() != count) {
        throw error("expected " + form + ", but found " + quoted());
      }
      return rest();
    }

    @Override
    public String toString() {
      return items.stream().map(Node::toString).collect(Collectors.joining(" ", "(", ")"));
    }
  }
}
