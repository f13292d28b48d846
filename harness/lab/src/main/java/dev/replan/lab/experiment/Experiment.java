package dev.replan.lab.experiment;

import dev.replan.worlds.Factor;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import dev.replan.worlds.episode.Oracle;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Every agent on every world under every condition, a number of times.
 *
 * @param sharedInterference whether all agents meet the same changes
 * @param planners the {@code planners:} entries of the file and of any other, on one line
 */
public record Experiment(
    String name,
    long seed,
    int repeats,
    List<WorldClass> classes,
    List<Interference> conditions,
    boolean sharedInterference,
    List<AgentSpec> agents,
    String planners) {

  /** The most episodes in one experiment. */
  public static final long MAX_EPISODES = 100_000_000;

  /** Returns the factors that the conditions set, in the order of the columns. */
  public List<Factor> factors() {
    Set<String> set = conditions.get(0).levels().keySet();
    return WorldColumns.of(classes).factors().stream()
        .filter(factor -> set.contains(factor.name()))
        .toList();
  }

  /** Returns the measures of all worlds and then of the references, in the order of the columns. */
  public List<Measure> measures() {
    Stream<Measure> foreseen =
        agents.stream()
            .flatMap(
                agent ->
                    agent.player().agent() instanceof Oracle oracle
                        ? oracle.measures().stream()
                        : Stream.of());
    return Stream.concat(WorldColumns.of(classes).measures().stream(), foreseen)
        .distinct()
        .toList();
  }

  public int worldCount() {
    return classes.stream().mapToInt(worlds -> worlds.worlds().size()).sum();
  }

  public long episodeCount() {
    return (long) agents.size() * worldCount() * conditions.size() * repeats;
  }

  public Experiment withClasses(List<WorldClass> others) {
    return new Experiment(
        name, seed, repeats, others, conditions, sharedInterference, agents, planners);
  }

  public Experiment withAgents(List<AgentSpec> others) {
    return new Experiment(
        name, seed, repeats, classes, conditions, sharedInterference, others, planners);
  }

  public Experiment withRepeats(int count) {
    return new Experiment(
        name, seed, count, classes, conditions, sharedInterference, agents, planners);
  }

  public Experiment withName(String other) {
    return new Experiment(
        other, seed, repeats, classes, conditions, sharedInterference, agents, planners);
  }
}
