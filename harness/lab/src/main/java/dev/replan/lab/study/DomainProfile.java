package dev.replan.lab.study;

import dev.replan.config.Setting;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.AgentReader;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Player;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A domain's properties, each as the mean over its tasks of one family. */
public record DomainProfile(String name, String family, Map<WorldProperty, Double> properties) {
  public double get(WorldProperty property) {
    return Objects.requireNonNull(properties.get(property));
  }

  /** Measures the domains of a part whose classes are one task each, by family and then by name. */
  public static List<DomainProfile> of(Study.Part part, Catalog catalog) {
    Player baseline = new AgentReader(catalog).read(Setting.of(Study.BASELINE)).player();
    Map<String, Map<String, List<CalmWorld>>> families = new TreeMap<>();
    for (WorldClass task : part.experiment().classes()) {
      World world = task.worlds().get(0);
      CalmWorld.plan(world)
          .ifPresent(
              plan ->
                  families
                      .computeIfAbsent(part.familyOf(task.name()), any -> new TreeMap<>())
                      .computeIfAbsent(StudyDesigns.domainOf(task.name()), any -> new ArrayList<>())
                      .add(new CalmWorld(world, plan, baseline, task.timeout().orElseThrow())));
    }
    List<DomainProfile> profiles = new ArrayList<>();
    families.forEach(
        (family, domains) ->
            domains.forEach(
                (name, tasks) -> profiles.add(new DomainProfile(name, family, means(tasks)))));
    return profiles;
  }

  private static Map<WorldProperty, Double> means(List<CalmWorld> tasks) {
    Map<WorldProperty, Double> means = new EnumMap<>(WorldProperty.class);
    for (WorldProperty property : WorldProperty.values()) {
      means.put(property, tasks.stream().mapToDouble(property::of).average().orElseThrow());
    }
    return means;
  }
}
