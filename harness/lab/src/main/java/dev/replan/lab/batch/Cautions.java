package dev.replan.lab.batch;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.Preflight;
import dev.replan.lab.experiment.Watchdog;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.store.CodeVersion;
import dev.replan.lab.store.Manifest;
import dev.replan.planning.Planner;
import dev.replan.worlds.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a user should know before episodes run. */
public final class Cautions {
  private Cautions() {}

  /** Returns the warnings that follow from the experiment and the number of jobs. */
  public static List<String> of(RunRequest request, int jobs, int cores) {
    Experiment experiment = request.experiment();
    List<String> warnings = new ArrayList<>(Watchdog.call(job -> ofWorlds(request, job)));
    List<String> measured =
        experiment.agents().stream().filter(Cautions::isMeasured).map(AgentSpec::name).toList();
    if (jobs > cores && !measured.isEmpty()) {
      warnings.add(
          ("%s jobs share %s cores, so the measured deliberation of %s includes time spent waiting"
                  + " for a core. Use --jobs %s or fewer.")
              .formatted(jobs, cores, String.join(", ", measured), cores));
    }
    return warnings;
  }

  /** Returns the warnings about what has changed since the run's last sitting. */
  public static List<String> of(StoredRun run) {
    List<String> warnings = new ArrayList<>();
    for (String other : run.workload().otherCode()) {
      warnings.add(other + "; " + CodeVersion.OPTION + " runs them again");
    }
    Shard shard = Shard.of(run.store());
    if (!shard.isWhole() && !shard.equals(run.heldBefore())) {
      warnings.add(
          ("this folder held %s and now counts as shard %s. Its other episodes are kept, and return"
                  + " when it is run without --shard or merged.")
              .formatted(
                  run.heldBefore().isWhole() ? "the whole run" : "shard " + run.heldBefore(),
                  shard));
    }
    long unlisted = run.workload().coverage().unlisted();
    if (unlisted > 0) {
      warnings.add(
          unlisted
              + " stored episodes are no longer part of the experiment. They stay in the store, and"
              + " return to the results when the experiment lists them again.");
    }
    return warnings;
  }

  /** Returns a line for each time-out that was measured. */
  public static List<String> autoTimeouts(Manifest manifest) {
    return manifest.classes().stream()
        .filter(Manifest.ClassEntry::auto)
        .map(
            entry ->
                "class %s: timeout: auto is %ss"
                    .formatted(Names.quote(entry.name()), Quantities.plain(entry.timeout())))
        .toList();
  }

  /** Checks one world at a time, so that the watchdog can name one that stalls. */
  private static Set<String> ofWorlds(RunRequest request, Watchdog.Job job) {
    Planner goap = request.catalog().planners().withoutEntries().get("goap");
    Set<String> warnings = new LinkedHashSet<>();
    for (WorldClass worlds : request.experiment().classes()) {
      for (World world : worlds.worlds()) {
        job.begin("the check of map " + Names.quote(world.name()), world);
        warnings.addAll(world.warnings(request.experiment().conditions()));
        Preflight.warning(world, goap).ifPresent(warnings::add);
      }
    }
    return warnings;
  }

  private static boolean isMeasured(AgentSpec agent) {
    return agent.player().isTimed();
  }
}
