package dev.replan.lab.catalog;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.PlannerSource;
import dev.replan.config.Setting;
import dev.replan.config.YamlText;
import dev.replan.planning.Planner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Every planner that has a name: classes, presets, and the user's {@code planners:} entries. */
public final class PlannerCatalog {
  private final List<PlannerSource> sources;
  private final SortedMap<String, Planner> planners;

  private final SortedMap<String, Planner> loaded;
  private final Map<String, Setting> entries = new LinkedHashMap<>();

  private PlannerCatalog(List<PlannerSource> sources, SortedMap<String, Planner> loaded) {
    this.sources = sources;
    this.loaded = loaded;
    this.planners = new TreeMap<>(loaded);
  }

  public static PlannerCatalog load(Plugins plugins) {
    List<PlannerSource> sources = plugins.all(PlannerSource.class);
    List<Planner> found = new ArrayList<>(plugins.all(Planner.class));
    sources.forEach(source -> found.addAll(source.presets()));
    SortedMap<String, Planner> planners = new TreeMap<>();
    for (Planner planner : found) {
      if (planners.put(planner.name(), planner) != null) {
        throw new InputException("two planners are named " + Names.quote(planner.name()));
      }
    }
    return new PlannerCatalog(sources, planners);
  }

  /** Returns a catalog with the entries of a {@code planners:} mapping added. */
  public PlannerCatalog with(Setting definitions) {
    PlannerCatalog extended = copy();
    definitions
        .entries()
        .forEach(
            (name, entry) -> {
              extended.planners.put(name, extended.define(name, entry));
              extended.entries.put(name, entry);
            });
    return extended;
  }

  /** Returns a catalog with a planner added, in place of any of its name. */
  public PlannerCatalog with(Planner planner) {
    PlannerCatalog extended = copy();
    extended.planners.put(planner.name(), planner);
    return extended;
  }

  /** Returns the catalog as it was loaded. */
  public PlannerCatalog withoutEntries() {
    return new PlannerCatalog(sources, loaded);
  }

  /** Returns all {@code planners:} entries that were added, as one mapping on one line. */
  public String entries() {
    return YamlText.line(entries);
  }

  /** Returns a planner's entry under {@code planners:} on one line, or "" if it has none. */
  public String entry(String name) {
    return Optional.ofNullable(entries.get(name)).map(YamlText::line).orElse("");
  }

  /** Returns the planners by name, in alphabetical order. */
  public Map<String, Planner> all() {
    return Collections.unmodifiableMap(planners);
  }

  public Optional<Planner> find(String name) {
    return Optional.ofNullable(planners.get(name));
  }

  /** Returns the planner that a command line names. */
  public Planner get(String name) {
    return find(name).orElseThrow(() -> new InputException(unknown(name)));
  }

  /** Returns the planner that a file names. */
  public Planner get(Setting name) {
    return find(name.text()).orElseThrow(() -> name.error(unknown(name.text())));
  }

  /** Applies an {@code options:} mapping to a planner. */
  public static Planner configure(Planner planner, Setting options) {
    options.allowOnly(planner.options().stream().map(Planner.Option::name).toList());
    Map<String, String> values = new LinkedHashMap<>();
    options.entries().forEach((name, value) -> values.put(name, value.text()));
    try {
      return planner.configure(values);
    } catch (IllegalArgumentException e) {
      throw options.error(String.valueOf(e.getMessage()));
    }
  }

  private PlannerCatalog copy() {
    PlannerCatalog copy = withoutEntries();
    copy.planners.putAll(planners);
    copy.entries.putAll(entries);
    return copy;
  }

  private Planner define(String name, Setting entry) {
    List<String> keys = new ArrayList<>(List.of("planner"));
    for (PlannerSource source : sources) {
      if (source.keys().stream().anyMatch(entry.entries()::containsKey)) {
        return source.define(name, entry);
      }
      keys.addAll(source.keys());
    }
    keys.add("options");
    Planner base = get(entry.allowOnly(keys).get("planner"));
    return entry.find("options").map(options -> configure(base, options)).orElse(base);
  }

  private String unknown(String name) {
    return Names.unknown("planner", name, planners.keySet());
  }
}
