package dev.replan.report.replay;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Decimals;
import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import dev.replan.worlds.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a fact is put into words, here and in {@code words.js}.
 *
 * @param labels of a choice's values; a fact that has none and is no flag is a counter
 * @param omitted whether the scene leaves it out of the log and the lists
 */
record FactWords(
    String name,
    boolean flag,
    List<String> labels,
    Scene.@Nullable Phrase phrase,
    boolean omitted) {

  /** Returns the words for each of the signals. */
  static List<FactWords> of(Task task, Scene scene, Signals signals) {
    List<FactWords> all = new ArrayList<>();
    for (Fact fact : task.facts()) {
      List<String> labels =
          fact instanceof EnumFact<?>
              ? IntStream.rangeClosed(0, fact.max()).mapToObj(fact::label).toList()
              : List.of();
      Scene.Phrase phrase = fact instanceof BoolFact flag ? scene.phrases().get(flag) : null;
      boolean omitted = scene.omitted().contains(fact);
      all.add(new FactWords(fact.name(), fact instanceof BoolFact, labels, phrase, omitted));
    }
    task.quantities()
        .forEach(
            quantity -> all.add(new FactWords(quantity.name(), false, List.of(), null, false)));
    while (all.size() < signals.size()) {
      all.add(new FactWords("", true, List.of(), null, true));
    }
    return all;
  }

  /** Returns, for example, "not armed" or "health = 3". */
  String having(double value) {
    if (flag) {
      return (value == 0 ? "not " : "") + name;
    }
    return name + " = " + (labels.isEmpty() ? Decimals.text(value) : labels.get((int) value));
  }
}
