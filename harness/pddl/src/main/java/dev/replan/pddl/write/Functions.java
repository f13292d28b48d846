package dev.replan.pddl.write;

import dev.replan.planning.LinearSum;
import dev.replan.planning.MutableState;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Quantity;
import dev.replan.planning.Sign;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.Update;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The functions that stand for a task's quantities. Planners disagree about a function without a
 * value, so each has one, and an atom says whether it counts.
 */
final class Functions {
  private final Task task;
  private final List<String> names;
  private final Map<Quantity, String> marks = new LinkedHashMap<>();
  private final NumericText text;

  Functions(Task task, ShortNames shortNames) {
    this.task = task;
    if (task.isNumeric()) {
      shortNames.claim("total cost", "");
      shortNames.claim("total time", "");
    }
    List<String> claimed =
        task.quantities().stream()
            .map(each -> "(" + shortNames.claim(each.name(), "the") + ")")
            .toList();
    names = claimed;
    text = new NumericText(quantity -> claimed.get(quantity.index()));
    for (Quantity quantity : task.quantities()) {
      if (Double.isNaN(task.initial().get(quantity))) {
        marks.put(quantity, "(" + shortNames.claim("has " + quantity, "") + ")");
      }
    }
  }

  Collection<String> predicates() {
    return marks.values();
  }

  String declaration(boolean hasCosts) {
    if (names.isEmpty()) {
      return hasCosts ? "  (:functions (total-cost) - number)\n" : "";
    }
    return "  (:functions " + String.join(" ", names) + (hasCosts ? " (total-cost))\n" : ")\n");
  }

  List<String> start(StateView state) {
    MutableState filled = state.mutableCopy();
    List<String> entries = new ArrayList<>();
    marks.forEach(
        (quantity, mark) -> {
          if (Double.isNaN(state.get(quantity))) {
            filled.set(quantity, 0);
          } else {
            entries.add(mark);
          }
        });
    entries.addAll(text.values(task, filled));
    return entries;
  }

  String of(NumericCondition test) {
    if (test.accepts(Sign.UNDEFINED)) {
      return "(not " + of(test.negate()) + ")";
    }
    List<String> parts = new ArrayList<>();
    for (int term = 0; term < test.sum().terms(); term++) {
      Optional.ofNullable(marks.get(test.sum().quantity(term))).ifPresent(parts::add);
    }
    if (parts.isEmpty() || !test.symbol().isEmpty()) {
      parts.add(text.of(test));
    }
    return parts.size() == 1 ? parts.get(0) : "(and " + String.join(" ", parts) + ")";
  }

  String of(LinearSum sum) {
    return text.of(sum);
  }

  List<String> effectsOf(Update update) {
    String mark = update.adds() ? null : marks.get(update.target());
    return mark == null ? List.of(text.of(update)) : List.of(text.of(update), mark);
  }
}
