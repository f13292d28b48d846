package dev.replan.lab.study;

import dev.replan.config.InputException;
import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.config.YamlFiles;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.AgentReader;
import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.Experiment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Experiments that are reported as one. Each has a run's folder of its own, so they may differ in
 * conditions and repeats.
 */
public record Study(String name, List<Part> parts) {
  /** The agent that planning is measured against. */
  public static final String BASELINE = "greedy-action";

  /**
   * One experiment of a study.
   *
   * @param families by class, the family that its worlds are reported in
   * @param counts false if it is left out of the main report, and shown only in a second one
   */
  public record Part(Experiment experiment, Map<String, String> families, boolean counts) {
    public String name() {
      return experiment.name();
    }

    String familyOf(String className) {
      return Objects.requireNonNull(families.get(className));
    }

    Part with(Experiment other) {
      return new Part(other, families, counts);
    }
  }

  public List<String> agents() {
    return specs().stream().map(AgentSpec::name).distinct().toList();
  }

  public Study withName(String other) {
    return new Study(other, parts);
  }

  public Study withRepeats(int count) {
    return new Study(
        name, parts.stream().map(part -> part.with(part.experiment().withRepeats(count))).toList());
  }

  /** Takes agents by name. One that the design defines keeps that definition. */
  public Study withAgents(List<String> names, Catalog catalog) {
    if (Set.copyOf(names).size() < names.size()) {
      throw new InputException("--agents names an agent twice");
    }
    return withAgents(Setting.of(names), catalog);
  }

  private Study withAgents(Setting definitions, Catalog catalog) {
    List<Part> changed = new ArrayList<>();
    for (Part part : parts) {
      Experiment experiment = part.experiment();
      List<AgentSpec> agents =
          new AgentReader(catalog)
              .readAll(definitions, experiment.classes()).stream().map(this::asDesigned).toList();
      changed.add(part.with(experiment.withAgents(agents)));
    }
    return new Study(name, changed);
  }

  /** Takes {@code hybrid}, and a copy of it without each of its parts. */
  public Study withAblations(Catalog catalog) {
    String agents = TextFiles.resource(Study.class, "ablation.yaml");
    return withName(name + "-ablation")
        .withAgents(YamlFiles.parse(agents, "ablation", Path.of("")), catalog);
  }

  /** Leaves out the agents that need a program. */
  public Study withBuiltInAgents() {
    return new Study(name, parts.stream().map(Study::builtIn).toList());
  }

  /**
   * Gives each agent that needs a program parts of its own with one repeat, since its calls take a
   * hundred times as long. They meet the same changes as the first repeat of the others.
   */
  public Study withProgramsApart() {
    List<Part> split = new ArrayList<>();
    parts.stream()
        .map(Study::builtIn)
        .filter(part -> !part.experiment().agents().isEmpty())
        .forEach(split::add);
    for (Part part : parts) {
      for (AgentSpec agent : part.experiment().agents()) {
        if (agent.outsideCode().isPresent()) {
          Experiment alone = part.experiment().withAgents(List.of(agent)).withRepeats(1);
          split.add(part.with(alone.withName(part.name() + "-" + agent.name())));
        }
      }
    }
    return new Study(name, split);
  }

  private static Part builtIn(Part part) {
    List<AgentSpec> agents = part.experiment().agents();
    return part.with(
        part.experiment()
            .withAgents(agents.stream().filter(agent -> agent.outsideCode().isEmpty()).toList()));
  }

  private AgentSpec asDesigned(AgentSpec agent) {
    return specs().stream().filter(own -> own.name().equals(agent.name())).findAny().orElse(agent);
  }

  private List<AgentSpec> specs() {
    return parts.stream().flatMap(part -> part.experiment().agents().stream()).toList();
  }
}
