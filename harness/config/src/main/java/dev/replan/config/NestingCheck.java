package dev.replan.config;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;

/**
 * Refuses, at its line, YAML that no walk could finish: a value that contains itself, is nested too
 * deeply, or grows beyond measure when its aliases are written out.
 */
final class NestingCheck implements Parser {
  private static final int MAX_DEPTH = 50;

  /** The most characters that the aliases of one file may stand for. */
  private static final long MAX_REPEATED = 4_000_000;

  /** A value with its aliases written out. */
  private static final class Extent {
    long characters = 1;
    int depth;
    boolean complete;
  }

  private final Parser parser;
  private final String source;
  private final Deque<Extent> open = new ArrayDeque<>();
  private final Map<String, Extent> anchors = new HashMap<>();
  private long repeated;

  NestingCheck(Parser parser, String source) {
    this.parser = parser;
    this.source = source;
  }

  @Override
  public boolean checkEvent(Event.ID id) {
    return parser.checkEvent(id);
  }

  @Override
  public Event peekEvent() {
    return parser.peekEvent();
  }

  @Override
  public Event getEvent() {
    Event event = parser.getEvent();
    if (event instanceof CollectionStartEvent start) {
      open.push(begin(start.getAnchor()));
      checkDepth(event, 0);
    } else if (event instanceof CollectionEndEvent) {
      end(open.pop());
    } else if (event instanceof ScalarEvent scalar) {
      Extent extent = begin(scalar.getAnchor());
      extent.characters += scalar.getValue().length();
      end(extent);
    } else if (event instanceof AliasEvent alias) {
      repeat(alias);
    }
    return event;
  }

  private Extent begin(@Nullable String anchor) {
    Extent extent = new Extent();
    if (anchor != null) {
      anchors.put(anchor, extent);
    }
    return extent;
  }

  private void end(Extent extent) {
    extent.complete = true;
    Extent parent = open.peek();
    if (parent != null) {
      parent.characters += extent.characters;
      parent.depth = Math.max(parent.depth, extent.depth + 1);
    }
  }

  private void repeat(AliasEvent alias) {
    Extent extent = anchors.get(alias.getAnchor());
    if (extent == null) {
      return; // The library reports an unknown alias.
    }
    if (!extent.complete) {
      throw error(alias, "the value " + Names.quote("&" + alias.getAnchor()) + " contains itself");
    }
    repeated += extent.characters;
    if (repeated > MAX_REPEATED) {
      throw error(alias, "aliases repeat more than the limit of " + MAX_REPEATED + " characters");
    }
    checkDepth(alias, extent.depth);
    end(extent);
  }

  private void checkDepth(Event event, int below) {
    if (open.size() + below > MAX_DEPTH) {
      throw error(event, "this is nested deeper than the limit of " + MAX_DEPTH + " levels");
    }
  }

  private InputException error(Event event, String cause) {
    return new InputException(source, event.getStartMark().getLine() + 1, cause);
  }
}
