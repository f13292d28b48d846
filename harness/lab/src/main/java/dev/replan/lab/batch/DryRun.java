package dev.replan.lab.batch;

import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.Preflight;
import dev.replan.lab.store.Manifest;
import java.util.ArrayList;
import java.util.List;

/** Says what a run would do. It writes nothing and starts no program. */
public final class DryRun {
  private DryRun() {}

  public static String describe(RunRequest request) {
    Experiment experiment = request.experiment();
    Workload workload = Workload.of(request);
    Preflight.requirePrograms(workload.pendingAgents());
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s: %s episodes (%s x %s x %s x %s)"
            .formatted(
                experiment.name(),
                experiment.episodeCount(),
                count(experiment.agents().size(), "agent"),
                count(experiment.worldCount(), "map"),
                count(experiment.conditions().size(), "condition"),
                count(experiment.repeats(), "repeat")));
    if (!request.shard().isWhole()) {
      lines.add("Shard " + request.shard() + ": " + count(workload.total(), "episode"));
    }
    lines.add(
        "Folder %s: %s done, %s to run"
            .formatted(request.folder(), workload.done(), workload.missing().cardinality()));
    for (Manifest.ClassEntry entry : workload.manifest().classes()) {
      lines.add("Class " + entry.name() + ": " + entry.describe());
    }
    for (Manifest.AgentEntry agent : workload.manifest().agents()) {
      lines.add("Agent " + agent.name() + ": " + agent.definition());
      if (!agent.command().isEmpty()) {
        lines.add("  runs " + agent.command());
      }
    }

    return String.join("\n", lines) + "\n";
  }

  private static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
