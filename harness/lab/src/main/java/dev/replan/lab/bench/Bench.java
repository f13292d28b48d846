package dev.replan.lab.bench;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.OutsidePlanner;
import dev.replan.lab.bench.BenchRequest.Contender;
import dev.replan.lab.check.TryOut;
import dev.replan.lab.store.FolderLock;
import dev.replan.planning.Planner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A bench in its folder: it makes the attempts that are not stored yet. */
public final class Bench implements AutoCloseable {
  public static final String FAILED_CALLS = "failed-calls";

  /** The label in {@link #provenance} of what changed between attempts that are kept together. */
  public static final String CHANGED_CODE = "Changed between attempts";

  private record Pairing(BenchTask task, String planner) {}

  private final BenchRequest request;
  private final FolderLock lock;
  private final BenchStore store;
  private final Map<String, Attempts> planners = new LinkedHashMap<>();
  private final Map<List<String>, Attempt> attempts = new HashMap<>();

  private Bench(BenchRequest request, FolderLock lock, BenchStore store) {
    this.request = request;
    this.lock = lock;
    this.store = store;
    for (Contender contender : request.planners()) {
      Planner planner =
          contender.planner() instanceof OutsidePlanner outside
              ? outside.keepingFailuresIn(request.folder().resolve(FAILED_CALLS))
              : contender.planner();
      planners.put(
          contender.name(),
          new Attempts(contender.name(), planner, contender.host().get(), request));
    }
  }

  /**
   * Locks the folder, and refuses a program that does not work or a request that contradicts the
   * store.
   */
  public static Bench open(BenchRequest request) throws IOException, InterruptedException {
    request.planners().forEach(Bench::requireInstalled);
    BenchStore.requireNoRun(request.folder());
    // A refusal should leave no folder behind, and a finished bench needs no program.
    boolean fresh = !BenchStore.existsIn(request.folder());
    if (fresh) {
      tryOut(request, request.names());
    }
    FolderLock lock = FolderLock.acquire(request.folder());
    BenchStore store = null;
    try {
      store = BenchStore.open(request.folder());
      Bench bench = new Bench(request, lock, store);
      bench.resume();
      if (!fresh) {
        tryOut(request, bench.missing().stream().map(Pairing::planner).toList());
      }
      return bench;
    } catch (IOException | InterruptedException | RuntimeException e) {
      if (store != null) {
        store.close();
      }
      lock.close();
      throw e;
    }
  }

  public int total() {
    return request.tasks().size() * planners.size();
  }

  public int done() {
    return total() - missing().size();
  }

  /**
   * Makes the missing attempts, and stores each as it ends.
   *
   * @param machine facts about this machine, by label
   * @param warnings takes what was odd about the files, each once
   */
  public void run(int jobs, Map<String, String> machine, Consumer<String> warnings, Runnable step)
      throws InterruptedException {
    List<Pairing> missing = missing();
    if (missing.isEmpty()) {
      return;
    }
    store.addProvenance(machine);
    store.addProvenance(programs());
    Set<String> warned = ConcurrentHashMap.newKeySet();
    Consumer<String> once = warning -> Optional.of(warning).filter(warned::add).ifPresent(warnings);
    attempt(missing, jobs, once, step);
  }

  private void attempt(List<Pairing> pairings, int jobs, Consumer<String> warnings, Runnable step)
      throws InterruptedException {
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    try {
      CompletionService<Attempt> finished = new ExecutorCompletionService<>(workers);
      for (Pairing next : pairings) {
        Attempts planner = Objects.requireNonNull(planners.get(next.planner()));
        finished.submit(() -> planner.make(next.task(), warnings));
      }
      for (int i = 0; i < pairings.size(); i++) {
        Attempt attempt = take(finished);
        store.save(attempt);
        remember(attempt);
        step.run();
      }
    } finally {
      workers.shutdownNow();
      workers.awaitTermination(1, TimeUnit.SECONDS);
    }
  }

  /** Returns the attempts of the finished bench, by task and then by planner. */
  public List<Attempt> attempts() {
    List<Attempt> inOrder = new ArrayList<>();
    for (BenchTask task : request.tasks()) {
      planners.keySet().forEach(name -> inOrder.add(attempts.get(List.of(task.name(), name))));
    }
    return inOrder;
  }

  /** Returns the machine and the programs that made the attempts, by label. */
  public Map<String, String> provenance() {
    return store.provenance();
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      store.close();
    }
  }

  private static void requireInstalled(Contender contender) {
    if (contender.planner() instanceof OutsidePlanner outside && outside.missing().isPresent()) {
      throw new InputException(
          "planner " + Names.quote(contender.name()) + ": " + outside.missing().get());
    }
  }

  private static void tryOut(BenchRequest request, List<String> names)
      throws IOException, InterruptedException {
    BenchTask smallest =
        Collections.min(
            request.tasks(), Comparator.comparingLong(task -> task.problem().toFile().length()));
    for (Contender contender : request.planners()) {
      if (contender.planner() instanceof OutsidePlanner && names.contains(contender.name())) {
        TryOut.onFiles(
            contender.name(), contender.planner(), smallest.domain(), smallest.problem());
      }
    }
  }

  private void resume() {
    // A task that could not be read is cheap to try again, and may have been mended.
    List<Attempt> standing =
        store.attempts().stream()
            .filter(attempt -> attempt.outcome() != Attempt.Outcome.UNREADABLE)
            .filter(attempt -> !(request.retryErrors() && attempt.outcome().isError()))
            .toList();
    standing.forEach(this::remember);
    Map<String, String> conditions = BenchTerms.of(request, !missing().isEmpty());
    for (String change : BenchTerms.check(request, store.settings(), conditions, standing)) {
      store.addProvenance(Map.of(CHANGED_CODE, change));
    }
    store.saveSettings(conditions);
  }

  private void remember(Attempt attempt) {
    attempts.put(List.of(attempt.task(), attempt.planner()), attempt);
  }

  private List<Pairing> missing() {
    return request.tasks().stream()
        .flatMap(task -> planners.keySet().stream().map(name -> new Pairing(task, name)))
        .filter(next -> !attempts.containsKey(List.of(next.task().name(), next.planner())))
        .toList();
  }

  private Map<String, String> programs() {
    Map<String, String> facts = new LinkedHashMap<>();
    for (Contender contender : request.planners()) {
      if (contender.planner() instanceof OutsidePlanner outside) {
        facts.put("SHA-256 of " + contender.name(), outside.checksums().toString());
      }
    }
    return facts;
  }

  private static <T> T take(CompletionService<T> finished) throws InterruptedException {
    try {
      return finished.take().get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof InterruptedException interrupt) {
        throw interrupt;
      }
      if (e.getCause() instanceof UncheckedIOException fault) {
        throw fault;
      }
      throw new IllegalStateException(e.getCause());
    }
  }
}
