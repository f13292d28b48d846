package dev.replan.report.compare;

import dev.replan.report.section.Words;
import dev.replan.report.statistics.PairedLead;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Two runs, and whether the second is worse on the maps that they share. */
public final class RunComparison {
  /**
   * The chance that two equal runs give any judgement of worse, over all agents, classes and
   * yardsticks.
   */
  static final double FALSE_ALARMS = 0.01;

  private final ComparedRun before;
  private final ComparedRun after;
  private final Map<AgentComparison, List<AgentComparison.Judged>> agents = new LinkedHashMap<>();
  private final boolean chosen;

  /** Compares the given agents, or if there are none, those that their names pair. */
  public RunComparison(ComparedRun before, ComparedRun after, List<Counterparts> given) {
    this.before = before;
    this.after = after;
    chosen = !given.isEmpty();
    List<AgentComparison> all =
        (chosen ? given : Counterparts.byName(before, after))
            .stream()
                .distinct()
                .map(pair -> new AgentComparison(before, after, pair.checked(before, after)))
                .toList();
    double level = FALSE_ALARMS / Math.max(1, all.stream().mapToInt(AgentComparison::weight).sum());
    all.forEach(agent -> agents.put(agent, agent.judge(level)));
  }

  public boolean isWorse() {
    return agents.values().stream()
        .flatMap(List::stream)
        .anyMatch(judged -> judged.judgement() == AgentComparison.Judgement.WORSE);
  }

  public boolean hasPairs() {
    return agents.keySet().stream().anyMatch(agent -> !agent.pairs().isEmpty());
  }

  /** Returns each reason for which a second run that is worse might not have shown it. */
  public List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    List<String> old = unpaired(before, Counterparts::before);
    List<String> next = unpaired(after, Counterparts::after);
    if (!chosen && !old.isEmpty() && !next.isEmpty()) {
      gaps.add(
          "the first run's %s and the second's %s have no namesakes; say which to compare with --pair"
              .formatted(Words.list(old), Words.list(next)));
    }
    for (AgentComparison agent : agents.keySet()) {
      String name = agent.agents().label();
      if (agent.pairs().isEmpty()) {
        gaps.add(name + " has no map and condition that is in both runs");
      } else if (agent.pairs().stream().anyMatch(EpisodePair::redrawn)
          && agent.units() < PairedLead.FEWEST_MAPS) {
        gaps.add(
            "%s played other maps in the second run, and it takes %s of those to compare. Generated maps follow the experiment's seed"
                .formatted(name, PairedLead.FEWEST_MAPS));
      }
    }
    if (after.missing() > 0) {
      gaps.add(
          "the second run lacks "
              + Words.count(after.missing(), "episode")
              + ": it is not finished");
    }
    return gaps;
  }

  ComparedRun before() {
    return before;
  }

  ComparedRun after() {
    return after;
  }

  Map<AgentComparison, List<AgentComparison.Judged>> agents() {
    return agents;
  }

  List<EpisodePair> pairs() {
    return agents.keySet().stream().flatMap(agent -> agent.pairs().stream()).toList();
  }

  /** Returns the agents of one run that are compared with none. */
  List<String> unpaired(ComparedRun run, Function<Counterparts, String> side) {
    List<String> paired = agents.keySet().stream().map(AgentComparison::agents).map(side).toList();
    return run.episodes().agents().stream().filter(agent -> !paired.contains(agent)).toList();
  }
}
