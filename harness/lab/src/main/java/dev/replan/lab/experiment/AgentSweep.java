package dev.replan.lab.experiment;

import dev.replan.config.Setting;
import dev.replan.lab.catalog.Catalog;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** An agent's entry, from which a sweep makes one agent for each combination of values. */
public record AgentSweep(AgentReader reader, Setting entry) {
  private static final String PRICE = "deliberation";

  /** Returns the agents of an entry under {@code agents:}. */
  static List<AgentSpec> expand(AgentReader reader, Catalog catalog, Setting entry) {
    if (!entry.isMapping()) {
      return List.of(reader.read(entry));
    }
    Setting base = entry.without(Sweep.KEY);
    Optional<Setting> sweep = entry.find(Sweep.KEY);
    if (sweep.isEmpty()) {
      return List.of(reader.read(base));
    }
    Optional<Setting> known =
        base.find("name")
            .filter(name -> base.entries().size() == 1)
            .map(name -> catalog.definitions().get(name.text().strip()));
    Setting whole = base;
    for (var key : known.map(Setting::entries).orElse(Map.of()).entrySet()) {
      whole = whole.with(List.of(key.getKey()), Setting.of(key.getValue()), entry);
    }
    // 'deliberation: measured' is short for a mapping, whose other keys can be swept.
    Optional<Setting> model = whole.find(PRICE).filter(price -> !price.isMapping());
    if (model.isPresent()) {
      whole = whole.without(PRICE).with(List.of(PRICE, "model"), model.get(), model.get());
    }
    return Sweep.over(whole, sweep.get()).stream().map(variant -> agent(reader, variant)).toList();
  }

  /**
   * Returns an agent at each of some latencies in seconds, with no other price for its thinking.
   */
  public static List<AgentSpec> atLatencies(AgentSpec agent, List<Double> latencies) {
    AgentSweep origin = agent.origin();
    Setting sweep = Setting.of(Map.of(SweptValue.LATENCY, latencies));
    return Sweep.over(origin.entry.without(PRICE), sweep).stream()
        .map(
            variant -> {
              Map<String, String> cells = new TreeMap<>(agent.swept());
              cells.keySet().removeIf(key -> key.startsWith(PRICE));
              cells.putAll(variant.cells());
              return origin
                  .reader
                  .read(variant.entry())
                  .renamed(unpricedName(agent) + variant.suffix(), cells);
            })
        .toList();
  }

  /** Returns an agent's name without what a sweep of the price of its thinking added to it. */
  public static String unpricedName(AgentSpec agent) {
    String name = agent.name();
    for (Map.Entry<String, String> cell : agent.swept().entrySet()) {
      if (cell.getKey().startsWith(PRICE)) {
        name = new SweptValue(cell.getKey(), cell.getValue()).removedFrom(name).orElse(name);
      }
    }
    return name;
  }

  private static AgentSpec agent(AgentReader reader, Sweep.Variant variant) {
    AgentSpec agent = reader.read(variant.entry());
    // An agent that is named after its swept planner need not say so twice.
    String suffix =
        variant.values().stream()
            .filter(
                value ->
                    !(Set.of("agent", "planner").contains(value.key())
                        && variant.entry().find("name").isEmpty()
                        && value.cell().equals(agent.name())))
            .map(SweptValue::suffix)
            .collect(Collectors.joining());
    return agent.renamed(agent.name() + suffix, variant.cells());
  }
}
