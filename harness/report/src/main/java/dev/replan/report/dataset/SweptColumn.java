package dev.replan.report.dataset;

import dev.replan.lab.experiment.SweptValue;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A setting that a sweep varied.
 *
 * @param owner {@link Column#AGENT} or {@link Column#CLASS}
 * @param values by the name of each agent or class that has one
 */
public record SweptColumn(Column owner, String key, Map<String, SweptValue> values) {
  /** Returns an empty column if the heading is {@code agent.KEY} or {@code class.KEY}. */
  static Optional<SweptColumn> headed(String heading) {
    return Stream.of(Column.AGENT, Column.CLASS)
        .filter(owner -> heading.startsWith(owner.heading() + "."))
        .map(
            owner ->
                new SweptColumn(
                    owner, heading.substring(owner.heading().length() + 1), new LinkedHashMap<>()))
        .findFirst();
  }

  public String heading() {
    return owner.heading() + "." + key;
  }

  public boolean isNumeric() {
    return values.values().stream().allMatch(value -> value.number().isPresent());
  }

  /**
   * Returns the different values: numbers from the least up, and then texts as they were listed.
   */
  public List<SweptValue> steps() {
    return values.values().stream()
        .distinct()
        .sorted(
            Comparator.comparingDouble(
                value ->
                    value.number().map(BigDecimal::doubleValue).orElse(Double.POSITIVE_INFINITY)))
        .toList();
  }

  /**
   * Returns what an agent or a class is called along with those that differ only in this setting.
   */
  public String family(String name) {
    SweptValue value = values.get(name);
    if (value == null) {
      return name;
    }
    // An agent may be named after its swept planner.
    String general =
        name.startsWith(value.cell()) ? key + name.substring(value.cell().length()) : name;
    return value.removedFrom(name).orElse(general);
  }
}
