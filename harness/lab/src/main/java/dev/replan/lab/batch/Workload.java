package dev.replan.lab.batch;

import dev.replan.lab.experiment.AgentReader;
import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.AutoTimeout;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.lab.shard.Coverage;
import dev.replan.lab.store.Differences;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.Numbering;
import dev.replan.lab.store.RunStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * An experiment held against what its folder has already. Making one changes nothing on disk.
 *
 * @param experiment with every time-out settled
 * @param share the numbers of the episodes that the request asks for
 * @param missing those of them that are still to be run
 */
public record Workload(
    Experiment experiment, Manifest manifest, Coverage coverage, BitSet share, BitSet missing) {

  /**
   * Refuses an experiment under which the folder's episodes would mean something else.
   *
   * @param mayCallPlanners whether outside planners may be timed for {@code timeout: auto}
   */
  public static Workload of(RunRequest request, boolean mayCallPlanners) {
    Map<String, Double> recorded = new HashMap<>();
    ifStored(
        request.folder(),
        store -> {
          store.verify();
          addAutoTimeouts(store.inUse(), recorded);
        });
    request.partOf().ifPresent(run -> read(run, s -> addAutoTimeouts(s.manifest(), recorded)));
    // Shards measure apart and must arrive at the same value.
    Experiment experiment = settle(request, recorded, mayCallPlanners && request.shard().isWhole());
    Set<String> auto =
        request.experiment().classes().stream()
            .filter(worlds -> worlds.timeout().isEmpty())
            .map(WorldClass::name)
            .collect(Collectors.toSet());
    Manifest manifest = Manifest.of(experiment, auto);

    Coverage coverage = new Coverage(new Numbering(manifest));
    // The planners of a submitted shard answer to the run above it.
    boolean accept = request.acceptPlanners() || request.partOf().isPresent();
    ifStored(request.folder(), store -> resume(store, manifest, accept, coverage));
    request.partOf().ifPresent(run -> read(run, store -> join(store, manifest, request, coverage)));
    BitSet share = request.shard().share(coverage.numbering());
    return new Workload(
        experiment, manifest, coverage, share, coverage.missing(share, request.retryErrors()));
  }

  public long total() {
    return share.cardinality();
  }

  public long done() {
    return total() - missing.cardinality();
  }

  private static Experiment settle(
      RunRequest request, Map<String, Double> recorded, boolean timeAll) {
    Experiment described = request.experiment();
    List<WorldClass> classes = new ArrayList<>();
    for (WorldClass worlds : described.classes()) {
      Double kept = recorded.get(worlds.name());
      classes.add(worlds.timeout().isEmpty() && kept != null ? worlds.withTimeout(kept) : worlds);
    }
    List<AgentSpec> timed =
        described.agents().stream()
            .filter(agent -> timeAll || agent.player().isRepeatable())
            .toList();
    AgentSpec standIn =
        new AgentReader(request.catalog()).readNames(List.of("goap"), List.of()).get(0);
    return AutoTimeout.settle(described.withClasses(classes).withAgents(timed), standIn)
        .withAgents(described.agents());
  }

  private static void addAutoTimeouts(Manifest manifest, Map<String, Double> timeouts) {
    manifest.classes().stream()
        .filter(Manifest.ClassEntry::auto)
        .forEach(entry -> timeouts.put(entry.name(), entry.timeout()));
  }

  private static void resume(RunStore store, Manifest next, boolean accept, Coverage coverage) {
    Differences.refuse(
        Differences.between(store.inUse(), next, accept),
        store.folder(),
        "the experiment has changed, so the episodes stored here would mean something else",
        "Nothing was run. Undo the change, give what changed a new name, or choose another folder"
            + " with --out.");
    coverage.add(store);
    if (!Differences.between(store.manifest(), next, false).isEmpty()) {
      coverage.forgetErrors();
    }
  }

  private static void join(RunStore run, Manifest next, RunRequest request, Coverage coverage) {
    Differences.refuse(
        Differences.between(run.manifest(), next, request.acceptPlanners()),
        run.folder(),
        "the experiment has changed since it was submitted",
        "Nothing was run. Undo the change, or submit again.");
    coverage.add(run);
  }

  private static void ifStored(Path folder, Consumer<RunStore> reader) {
    if (RunStore.existsIn(folder)) {
      read(folder, reader);
    }
  }

  private static void read(Path folder, Consumer<RunStore> reader) {
    try (RunStore store = RunStore.open(folder)) {
      reader.accept(store);
    }
  }
}
