package dev.replan.pddl.read;

import dev.replan.config.InputException;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.read.Node.Group;
import dev.replan.pddl.read.Node.Word;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Splits a file into words and bracketed lists, and finds the bracket that is missing. */
final class Brackets {
  static final int MAX_NESTING = 200;

  private static final Set<String> SECTIONS =
      Set.of(
          ":types",
          ":constants",
          ":predicates",
          ":functions",
          ":action",
          ":event",
          ":init",
          ":goal");

  private record Open(int line, List<Node> items) {}

  private final String file;
  private final String text;
  private final Deque<Open> open = new ArrayDeque<>();
  private final Map<String, String> spellings = new HashMap<>();
  private int line = 1;

  private Brackets(PddlText source) {
    this.file = source.name();
    this.text = source.text();
  }

  /** Returns what stands at the top of a file. */
  static List<Node> parse(PddlText source, Deadline deadline) {
    return new Brackets(source).parse(deadline);
  }

  private List<Node> parse(Deadline deadline) {
    open.push(new Open(1, new ArrayList<>()));
    int at = 0;
    while (at < text.length()) {
      deadline.tick();
      at = consume(at);
    }
    if (open.size() > 1) {
      throw unclosed(open.element(), "before the end of the file");
    }
    return open.pop().items();
  }

  private int consume(int at) {
    char c = text.charAt(at);
    if (c == ';') {
      int end = text.indexOf('\n', at);
      return end < 0 ? text.length() : end;
    }
    if (c == '\n') {
      line++;
    } else if (c == '(') {
      if (open.size() > MAX_NESTING) {
        throw new InputException(
            file, line, "brackets nest deeper than the limit of " + MAX_NESTING);
      }
      open.push(new Open(line, new ArrayList<>()));
    } else if (c == ')') {
      if (open.size() == 1) {
        throw new InputException(file, line, "this ')' closes nothing; there is one too many");
      }
      Open closed = open.pop();
      open.element().items().add(new Group(file, closed.line(), List.copyOf(closed.items())));
    } else if (!isSpace(c)) {
      return word(at);
    }
    return at + 1;
  }

  private int word(int start) {
    int end = start + 1;
    while (end < text.length() && !endsWord(text.charAt(end))) {
      end++;
    }
    String word =
        spellings.computeIfAbsent(text.substring(start, end), w -> w.toLowerCase(Locale.ROOT));
    // The stack holds the file, (define and the section itself. More means an earlier one is open.
    if (open.size() > 3 && open.element().items().isEmpty() && SECTIONS.contains(word)) {
      open.pop();
      throw unclosed(open.element(), "before the (" + word + " on line " + line);
    }
    open.element().items().add(new Word(file, line, word));
    return end;
  }

  private InputException unclosed(Open bracket, String where) {
    String head = new Group(file, bracket.line(), bracket.items()).head();
    Node start = new Word(file, bracket.line(), "(" + head);
    return start.error("a ')' is missing: " + start.quoted() + " is not closed " + where);
  }

  private static boolean endsWord(char c) {
    return c == '(' || c == ')' || c == ';' || c == '?' || isSpace(c);
  }

  /** Counts what word processors and old editors leave behind as space, too. */
  private static boolean isSpace(char c) {
    return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
  }
}
