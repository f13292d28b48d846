package dev.replan.pddlworlds;

import dev.replan.config.Setting;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Deliberation;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.episode.Worker;
import dev.replan.worlds.hybrid.HybridAgent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes PDDL worlds from text, and plays them. */
final class SmallWorlds {
  static final Path DOMAINS = Path.of(System.getProperty("replan.root"), "domains");

  private SmallWorlds() {}

  /** Takes the sections of a domain and of a problem, and the keys of an entry. */
  static World of(String domain, String problem, String settings) {
    return new PddlKind()
        .restore(
            "small",
            String.join(
                "\n",
                "{" + settings + "}",
                "(define (domain d) " + domain.replace('\n', ' ') + ")",
                "(define (problem p) (:domain d) " + problem + ")"));
  }

  static Player freeThinker(String planner) {
    return Player.of(new PlanningAgent())
        .with(BoundedPlanner.of(Twins.planner(planner)))
        .with(new Deliberation.Free());
  }

  static Player hybrid(String... without) {
    return Player.of(new HybridAgent().configure(Setting.of(Map.of("without", List.of(without)))))
        .with(BoundedPlanner.of(Twins.planner("goap")));
  }

  /** Plays with the seeds from 0 up. */
  static List<EpisodeResult> play(
      World world, Player player, Interference condition, double timeout, int episodes) {
    try (Worker worker = new Worker()) {
      return IntStream.range(0, episodes)
          .mapToObj(
              seed -> Episodes.run(new Setup(world, condition, player, seed, timeout), worker))
          .toList();
    }
  }

  static double successRate(List<EpisodeResult> results) {
    return (double) results.stream().filter(EpisodeResult::success).count() / results.size();
  }

  /** Returns four standard errors of a rate. */
  static double noise(double chance, int episodes) {
    return 4 * Math.sqrt(chance * (1 - chance) / episodes) + 1e-6;
  }
}
