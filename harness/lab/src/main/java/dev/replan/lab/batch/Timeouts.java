package dev.replan.lab.batch;

import dev.replan.lab.catalog.CodeFingerprint;
import dev.replan.lab.experiment.AutoTimeout;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.RunStore;
import dev.replan.worlds.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Settles the time-outs of a request. */
final class Timeouts {
  private Timeouts() {}

  /**
   * Measures every {@code timeout: auto} as a clean run would, but for two cases in which a class
   * with the same maps keeps its stored value: a submitted shard takes that of its run, and a run
   * that another build made takes its own, since no episode can be added to it.
   */
  static Experiment settle(RunRequest request) {
    Optional<Manifest> stored =
        request.partOf().isPresent()
            ? Optional.of(manifestOf(request.partOf().get()))
            : ofAnotherBuild(request);
    List<WorldClass> classes =
        request.experiment().classes().stream()
            .map(
                worlds ->
                    stored
                        .flatMap(manifest -> manifest.mapClass(worlds.name()))
                        .filter(
                            entry ->
                                worlds.timeout().isEmpty()
                                    && entry.auto()
                                    && haveSameMaps(entry, worlds))
                        .map(entry -> worlds.withTimeout(entry.timeout()))
                        .orElse(worlds))
            .toList();
    return AutoTimeout.settle(request.experiment().withClasses(classes), request.catalog());
  }

  private static Manifest manifestOf(Path folder) {
    try (RunStore store = RunStore.open(folder)) {
      return store.manifest();
    }
  }

  private static Optional<Manifest> ofAnotherBuild(RunRequest request) {
    if (request.rerunChanged() || !RunStore.existsIn(request.folder())) {
      return Optional.empty();
    }
    try (RunStore store = RunStore.open(request.folder())) {
      return store.code().hasBuildOtherThan(CodeFingerprint.replan())
          ? Optional.of(store.manifest())
          : Optional.empty();
    }
  }

  private static boolean haveSameMaps(Manifest.ClassEntry entry, WorldClass worlds) {
    return entry.maps().stream()
        .map(Manifest.MapEntry::definition)
        .sorted()
        .toList()
        .equals(worlds.worlds().stream().map(World::definition).sorted().toList());
  }
}
