package dev.replan.report.replay;

import dev.replan.planning.Action;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts events into words. {@code words.js} words the changes on the page in the same way. */
final class LogLines {
  private final List<FactWords> facts;

  private final Signals signals;

  LogLines(List<FactWords> facts, Signals signals) {
    this.signals = signals;
    this.facts = facts;
  }

  String line(Moment moment) {
    Event event = moment.event();
    String changes =
        event.kind() == Event.Kind.PLAN_ADOPTED
            ? String.join(", ", steps(event))
            : list(moment.changes(), true);
    String line =
        opening(event)
            + (changes.isEmpty() ? "" : ": " + changes)
            + aside("wrongly believes", moment.mistaken())
            + aside("learns", moment.learnt());
    // A planner's message may hold anything, and a log has one line an event.
    return line.replaceAll("\\p{Cc}+", " ");
  }

  /** Returns the start of an event's line, which the changes or the plan's steps follow. */
  static String opening(Event event) {
    String text = event.text();
    String action = event.actions().isEmpty() ? "" : event.actions().get(0).name();
    return switch (event.kind()) {
      case START -> "start";
      case WORLD_CHANGED -> "the world changes";
      case ACTION_STARTED -> "begins " + action + (text.isEmpty() ? "" : " (rule " + text + ")");
      case ACTION_DONE -> "finishes " + action;
      case ACTION_FAILED -> "fails to " + action;
      case THINKING_STARTED -> "starts thinking";
      case THINKING_ENDED -> "stops thinking: " + text;
      case PLAN_ADOPTED -> "plan";
      case PLAN_DROPPED -> "drops the plan: " + text;
      case GOAL_CHOSEN -> "goal: " + text;
      case GOAL_REACHED -> "achieved '" + text + "'";
      case STEP_DONE -> "completes '" + text + "'";
      case STEP_STARTED, NOTE, LOSS_EXPLAINED -> text;
      case END -> "end: " + text;
    };
  }

  /** Returns the names of an adopted plan's steps. */
  static List<String> steps(Event event) {
    return event.text().isEmpty()
        ? event.actions().stream().map(Action::name).toList()
        : event.text().lines().toList();
  }

  private String aside(String verb, List<Moment.Change> beliefs) {
    String words = list(beliefs, false);
    return words.isEmpty() ? "" : " [" + verb + " " + words + "]";
  }

  /** Lists plain facts, then the flags with a phrase that are true, then those that are false. */
  private String list(List<Moment.Change> changes, boolean asEvents) {
    List<String> plain = new ArrayList<>();
    List<Map<String, List<String>>> groups = List.of(new LinkedHashMap<>(), new LinkedHashMap<>());
    for (Moment.Change change : changes) {
      FactWords fact = facts.get(change.signal());
      Scene.Phrase phrase = fact.phrase();
      if (!fact.omitted() && phrase == null) {
        plain.add(fact.having(signals.number(change)));
      } else if (!fact.omitted() && phrase != null) {
        String word = word(phrase.wording(), change.value() != 0, asEvents);
        groups
            .get(1 - change.value())
            .computeIfAbsent(word, any -> new ArrayList<>())
            .add(phrase.subject());
      }
    }
    List<String> parts = new ArrayList<>();
    if (!plain.isEmpty()) {
      parts.add(String.join(", ", plain));
    }
    for (Map<String, List<String>> group : groups) {
      group.forEach(
          (word, subjects) -> {
            String names = String.join(", ", subjects);
            parts.add(asEvents ? word + " " + names : names + " " + word);
          });
    }
    return String.join("; ", parts);
  }

  private static String word(Scene.Wording wording, boolean holds, boolean asEvent) {
    if (asEvent) {
      return holds ? wording.sets() : wording.clears();
    }
    return holds ? wording.whenTrue() : wording.whenFalse();
  }
}
