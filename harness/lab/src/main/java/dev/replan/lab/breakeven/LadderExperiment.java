package dev.replan.lab.breakeven;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.AgentReader;
import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.AgentSweep;
import dev.replan.lab.experiment.AutoTimeout;
import dev.replan.lab.experiment.Experiment;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/** Turns an experiment into one that runs a {@link Ladder} on the same worlds and conditions. */
public final class LadderExperiment {
  private static final String FALLBACK = "goap";
  private static final List<Double> USUAL = List.of(0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0);
  private static final int MOST_LATENCIES = 50;
  private static final double LONGEST_LATENCY = 1e9;

  private final Experiment source;
  private final Catalog catalog;

  public LadderExperiment(Experiment source, Catalog catalog) {
    this.source = source;
    this.catalog = catalog;
  }

  /**
   * Returns the rival beside the planning agent at each latency.
   *
   * @param versus the rival; if absent, the worlds' baseline, or else the first agent that does not
   *     plan
   * @param agent the planning agent; if absent, the experiment's first that is not the rival
   * @param latencies in seconds; if empty, from 30 ms up to the longest time-out
   */
  public Experiment against(
      Optional<String> versus, Optional<String> agent, List<Double> latencies) {
    AgentSpec rival = versus.map(this::find).orElseGet(this::usualRival);
    AgentSpec planning = agent.map(this::find).orElseGet(() -> firstPlanningAgentBesides(rival));
    if (!planning.player().paysToThink()) {
      throw new InputException(
          "--agent needs an agent that pays for planner calls, and "
              + Names.quote(planning.name())
              + " does not");
    }
    Experiment settled = AutoTimeout.settle(source, catalog);
    var ladder =
        new Ladder(AgentSweep.unpricedName(planning), rungs(latencies, settled), rival.name());
    if (ladder.looksLikeRung(rival.name())) {
      throw new InputException(
          "the name %s would pass for %s at one of its latencies; choose another rival, or rename it"
              .formatted(Names.quote(rival.name()), Names.quote(ladder.agent())));
    }
    List<AgentSpec> agents = new ArrayList<>(List.of(rival));
    agents.addAll(AgentSweep.atLatencies(planning, ladder.latencies()));
    Experiment experiment = settled.withAgents(agents).withName(source.name() + "-break-even");
    if (experiment.episodeCount() > Experiment.MAX_EPISODES) {
      throw new InputException(
          "%s latencies make %s episodes, and the limit is %s"
              .formatted(agents.size() - 1, experiment.episodeCount(), Experiment.MAX_EPISODES));
    }
    return experiment;
  }

  /** Looks among the experiment's agents, and then among all that are known. */
  private AgentSpec find(String name) {
    return source.agents().stream()
        .filter(agent -> agent.name().equals(name))
        .findFirst()
        .orElseGet(() -> readKnown(name));
  }

  private AgentSpec readKnown(String name) {
    try {
      return new AgentReader(catalog).readNames(List.of(name), source.classes()).get(0);
    } catch (InputException e) {
      List<String> own = source.agents().stream().map(AgentSpec::name).toList();
      throw new InputException(
          e.getMessage() + " (the experiment's agents: " + String.join(", ", own) + ")");
    }
  }

  private AgentSpec usualRival() {
    List<Optional<String>> baselines =
        source.classes().stream().map(c -> c.worlds().get(0).baseline()).distinct().toList();
    if (baselines.size() == 1 && baselines.get(0).isPresent()) {
      return find(baselines.get(0).get());
    }
    return source.agents().stream()
        .filter(agent -> !agent.player().paysToThink())
        .findFirst()
        .orElseThrow(
            () -> new InputException("every agent here plans; name a rival with --versus"));
  }

  private AgentSpec firstPlanningAgentBesides(AgentSpec rival) {
    return source.agents().stream()
        .filter(agent -> agent.player().paysToThink() && !agent.name().equals(rival.name()))
        .findFirst()
        .orElseGet(() -> find(FALLBACK));
  }

  private static List<Double> rungs(List<Double> given, Experiment settled) {
    NavigableSet<Double> latencies = new TreeSet<>(given);
    latencies.add(0.0);
    if (given.isEmpty()) {
      double timeout =
          settled.classes().stream()
              .mapToDouble(c -> c.timeout().orElseThrow())
              .max()
              .orElseThrow();
      USUAL.stream().filter(latency -> latency < timeout).forEach(latencies::add);
      latencies.add(Math.ceil(timeout));
    }
    if (latencies.size() < 2
        || latencies.size() > MOST_LATENCIES + 1
        || latencies.last() > LONGEST_LATENCY) {
      throw new InputException(
          "--latencies needs 1 to %s durations above 0 and up to %ss"
              .formatted(MOST_LATENCIES, Quantities.plain(LONGEST_LATENCY)));
    }
    return List.copyOf(latencies);
  }
}
