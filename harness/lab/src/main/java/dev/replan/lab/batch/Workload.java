package dev.replan.lab.batch;

import dev.replan.config.Names;
import dev.replan.config.OutsideCode;
import dev.replan.lab.catalog.CodeFingerprint;
import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.lab.shard.Coverage;
import dev.replan.lab.store.CodeVersion;
import dev.replan.lab.store.Differences;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.Numbering;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An experiment held against what its folder has already. Making one changes nothing on disk. */
public final class Workload {
  private static final String RERUN_ADVICE =
      "Nothing was run. "
          + CodeVersion.OPTION
          + " runs those episodes again, and keeps their old rows in the store. Or choose another folder with --out; 'replan report' reads this one as it is.";

  private final RunRequest request;
  private final Experiment experiment;
  private final Manifest manifest;
  private final CurrentCode code;
  private final Coverage coverage;
  private final BitSet share;
  private final BitSet missing;

  /** The agents whose episodes stand although other code ran them, by what that code was. */
  private final Map<String, Set<String>> byOtherCode = new TreeMap<>();

  private final Set<String> builds = new HashSet<>();
  private boolean otherPlugins;
  private Optional<Predicate<StoredEpisode>> outdated = Optional.empty();

  private Workload(RunRequest request) {
    this.request = request;
    experiment = Timeouts.settle(request);
    Oracles.consult(experiment);
    Set<String> auto =
        request.experiment().classes().stream()
            .filter(worlds -> worlds.timeout().isEmpty())
            .map(WorldClass::name)
            .collect(Collectors.toSet());
    manifest = withAbsentPrograms(Manifest.of(experiment, auto));
    code = new CurrentCode(experiment, manifest, request.catalog());
    coverage = new Coverage(new Numbering(manifest));
    share = request.shard().share(coverage.numbering());
    request.partOf().ifPresent(run -> read(run, coverage::addSuperseded));
    if (RunStore.existsIn(request.folder())) {
      read(request.folder(), this::resume);
    }
    request.partOf().ifPresent(run -> read(run, this::join));
    missing = coverage.missing(share, request.retryErrors());
    requireOneBuild();
  }

  /**
   * Refuses an experiment, or code, under which the folder's episodes would mean something else.
   */
  public static Workload of(RunRequest request) {
    return new Workload(request);
  }

  /** Returns the experiment with every time-out settled. */
  public Experiment experiment() {
    return experiment;
  }

  public Manifest manifest() {
    return manifest;
  }

  public Coverage coverage() {
    return coverage;
  }

  /** Returns the numbers of the episodes that the request asks for and that are still to be run. */
  public BitSet missing() {
    return missing;
  }

  /** Returns the agents that have episodes still to be run. */
  List<AgentSpec> pendingAgents() {
    List<AgentSpec> agents = experiment.agents();
    int each = (int) (experiment.episodeCount() / agents.size());
    return IntStream.range(0, agents.size())
        .filter(i -> !missing.get(i * each + 1, (i + 1) * each + 1).isEmpty())
        .mapToObj(agents::get)
        .toList();
  }

  public long total() {
    return share.cardinality();
  }

  public long done() {
    return total() - missing.cardinality();
  }

  CurrentCode code() {
    return code;
  }

  /** Returns a test for the folder's rows that are to be superseded, if there are any. */
  Optional<Predicate<StoredEpisode>> outdated() {
    return outdated;
  }

  /** Returns a line for each kind of other code that ran episodes which stand. */
  List<String> otherCode() {
    return byOtherCode.entrySet().stream()
        .map(
            entry ->
                "%s ran the stored episodes of %s"
                    .formatted(entry.getKey(), String.join(", ", entry.getValue())))
        .toList();
  }

  /** A program that is not installed here has not changed, and its stored episodes stand. */
  private Manifest withAbsentPrograms(Manifest described) {
    Set<String> absent =
        experiment.agents().stream()
            .filter(agent -> agent.outsideCode().flatMap(OutsideCode::missing).isPresent())
            .map(AgentSpec::name)
            .collect(Collectors.toSet());
    if (absent.isEmpty() || !RunStore.existsIn(request.folder())) {
      return described;
    }
    try (RunStore store = RunStore.open(request.folder())) {
      return described.withProgramsOf(store.described(), absent);
    }
  }

  private void resume(RunStore store) {
    store.verify();
    Predicate<EpisodeKey> redefined = Differences.affecting(store.described(), manifest, false);
    Predicate<StoredEpisode> stale = episode -> isOutdated(episode, redefined);
    Manifest used =
        store.usedBy(
            episode -> {
              if (stale.test(episode)) {
                outdated = Optional.of(stale);
                coverage.supersede(episode);
                return false;
              }
              count(episode);
              return true;
            });
    // The planners of a submitted shard answer to the run above it.
    boolean accept = request.acceptPlanners() || request.partOf().isPresent();
    List<String> differences = Differences.between(used, manifest, accept);
    // Another build may have other defaults, so that the same file reads as another experiment.
    if (!differences.isEmpty() && !Set.of(CodeFingerprint.replan()).containsAll(builds)) {
      Differences.refuse(
          Stream.concat(otherCode().stream(), differences.stream()).toList(),
          store.folder(),
          "the code has changed, and the experiment as this code reads it is not the stored one",
          RERUN_ADVICE);
    }
    Differences.refuse(
        differences,
        store.folder(),
        "the experiment has changed, so the episodes stored here would mean something else",
        "Nothing was run. Undo the change, give what changed a new name, or choose another folder with --out.");
  }

  private boolean isOutdated(StoredEpisode episode, Predicate<EpisodeKey> redefined) {
    CodeVersion now = code.of(episode);
    // The errors of something else are missing episodes of this.
    boolean mended =
        episode.isFaulty()
            && (redefined.test(episode.key()) || episode.code().hasOtherPlugins(now));
    return mended
        || coverage.isSuperseded(episode)
        || (request.rerunChanged() && !episode.code().equals(now));
  }

  private void join(RunStore run) {
    Differences.refuse(
        Differences.between(run.manifest(), manifest, request.acceptPlanners()),
        run.folder(),
        "the experiment has changed since it was submitted",
        "Nothing was run. Undo the change, or submit again.");
    run.scan(this::count);
  }

  private void count(StoredEpisode episode) {
    boolean counted = coverage.add(episode);
    if (counted && !(request.retryErrors() && episode.isFaulty())) {
      CodeVersion now = code.of(episode);
      builds.add(episode.code().replan());
      otherPlugins |= episode.code().hasOtherPlugins(now);
      episode
          .code()
          .difference(now)
          .ifPresent(
              other ->
                  byOtherCode
                      .computeIfAbsent(other, any -> new TreeSet<>())
                      .add(Names.quote(episode.key().agent())));
    }
  }

  /**
   * A finished run of one other build of Replan may be gone through again, as nothing gets mixed.
   */
  private void requireOneBuild() {
    if (otherPlugins || builds.size() > 1 || !missing.isEmpty()) {
      Differences.refuse(
          otherCode(),
          request.folder(),
          "the code has changed, and episodes of different code must not be averaged",
          RERUN_ADVICE);
    }
  }

  private static void read(Path folder, Consumer<RunStore> reader) {
    try (RunStore store = RunStore.open(folder)) {
      reader.accept(store);
    }
  }
}
