package dev.replan.planning.goap.internal;

import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.space.ConditionAnalysis;
import dev.replan.planning.search.space.Relevance;
import dev.replan.planning.search.space.Writers;
import dev.replan.planning.search.space.Writers.Write;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows an impossible goal back through the actions that would achieve it, to a root cause. */
final class Chain {
  private static final int MAX_LINKS_SHOWN = 8;
  private static final int MAX_LINKS_FOLLOWED = 2_000;

  /** Something that needs {@code missing}, which is impossible but has no impossible conjunct. */
  private record Link(@Nullable Link parent, String subject, Condition missing) {}

  private final Task task;
  private final StateView from;
  private final Predicate<Condition> possible;

  /** {@code possible} may be wrong only by calling an impossible condition possible. */
  Chain(Task task, StateView from, Predicate<Condition> possible) {
    this.task = task;
    this.from = from;
    this.possible = possible;
  }

  /** Returns the shortest chain to a root cause, or nothing if the goal looks possible. */
  Optional<String> find() {
    if (possible.test(task.goal())) {
      return Optional.empty();
    }
    if (task.goal().equals(Condition.never())) {
      return Optional.of("the goal can never hold");
    }
    Writers writers = new Writers(task);
    Link last = new Link(null, "the goal", core(task.goal()));
    Queue<Link> queue = new ArrayDeque<>(List.of(last));
    Set<Condition> seen = new HashSet<>(List.of(last.missing()));
    while (!queue.isEmpty() && seen.size() <= MAX_LINKS_FOLLOWED) {
      last = queue.remove();
      List<Link> causes = causes(last, writers);
      if (causes.isEmpty()) {
        return Optional.of(tell(last) + verdict(last.missing(), writers));
      }
      causes.stream().filter(cause -> seen.add(cause.missing())).forEach(queue::add);
    }
    return Optional.of(
        tell(last)
            + (queue.isEmpty()
                ? ", and every way to that needs something that is missing already"
                : ", which is out of reach too"));
  }

  /** Returns conjuncts that are impossible together, none of which can be left out. */
  private Condition core(Condition impossible) {
    for (Condition part : impossible.conjuncts()) {
      if (!possible.test(part)) {
        return part;
      }
    }
    List<Condition> parts = new ArrayList<>(impossible.conjuncts());
    for (int i = parts.size() - 1; i >= 0; i--) {
      Condition dropped = parts.remove(i);
      if (possible.test(Condition.all(parts))) {
        parts.add(i, dropped);
      }
    }
    return Condition.all(parts);
  }

  private List<Link> causes(Link link, Writers writers) {
    List<Link> causes = new ArrayList<>();
    if (link.missing() instanceof Condition.Any any) {
      any.parts().forEach(part -> addIfImpossible(link, "one way", part, causes));
    } else if (link.missing() instanceof Comparison test && !test.isContradictory()) {
      for (Write write : achievers(test, writers)) {
        String subject = write.action() + " would achieve that but";
        addIfImpossible(link, subject, write.condition(), causes);
      }
      if (test.value() == 1) {
        writers
            .rulesFor(test.fact())
            .forEach(body -> addIfImpossible(link, "its rule", body, causes));
      }
    }
    return causes;
  }

  private void addIfImpossible(Link parent, String subject, Condition needed, List<Link> causes) {
    if (!needed.equals(Condition.never()) && !possible.test(needed)) {
      causes.add(new Link(parent, subject, core(needed)));
    }
  }

  private static List<Write> achievers(Comparison test, Writers writers) {
    return writers.effectsOn(test.fact()).stream()
        .filter(write -> ConditionAnalysis.helps(write.effect(), test))
        .toList();
  }

  private String verdict(Condition missing, Writers writers) {
    if (missing.isContradictory()) {
      return ", which can never hold";
    }
    if (missing instanceof Condition.All all) {
      return ", which conflict: they never hold together" + undoing(all.parts(), writers);
    }
    if (!(missing instanceof Comparison test) || !writers.rulesFor(test.fact()).isEmpty()) {
      return ", which is false in every reachable state";
    }
    String now =
        Relevance.isCounter(test.fact())
            ? " (" + test.fact() + " is " + from.value(test.fact()) + ")"
            : "";
    return (achievers(test, writers).isEmpty()
            ? ", which nothing achieves"
            : ", which no sequence of actions reaches")
        + now;
  }

  /** Names an action that serves one side of a conflict at the expense of another. */
  private static String undoing(List<Condition> sides, Writers writers) {
    for (Condition side : sides) {
      for (Write write : side instanceof Comparison t ? achievers(t, writers) : List.<Write>of()) {
        for (Condition other : sides) {
          if (!other.equals(side)
              && write.action().effects().stream().anyMatch(e -> harms(e, other))) {
            return " (" + write.action() + " achieves " + side + " but undoes " + other + ")";
          }
        }
      }
    }
    return "";
  }

  private static boolean harms(Effect effect, Condition condition) {
    return condition instanceof Comparison test
        && test.fact().equals(effect.fact())
        && (effect.kind() == Effect.Kind.SET
            ? !test.accepts(effect.value())
            : !ConditionAnalysis.helps(effect, test));
  }

  private static String tell(Link last) {
    List<String> lines = new ArrayList<>();
    for (Link link = last; link != null; link = link.parent()) {
      lines.add(link.subject() + " needs " + link.missing());
    }
    Collections.reverse(lines);
    if (lines.size() > MAX_LINKS_SHOWN + 1) {
      List<String> middle = lines.subList(MAX_LINKS_SHOWN / 2, lines.size() - MAX_LINKS_SHOWN / 2);
      String summary = "(" + middle.size() + " more links)";
      middle.clear();
      lines.add(MAX_LINKS_SHOWN / 2, summary);
    }
    return String.join("; ", lines);
  }
}
