package dev.replan.lab.slurm;

import dev.replan.config.InputException;
import dev.replan.config.Shell;
import dev.replan.lab.batch.RunRequest;
import dev.replan.lab.batch.StoredRun;
import dev.replan.lab.batch.Workload;
import dev.replan.lab.shard.Coverage;
import dev.replan.lab.shard.Ranges;
import dev.replan.lab.shard.RunFolder;
import dev.replan.lab.store.RunStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Hands the unfinished shards of a run to Slurm. The stores alone say what is finished. */
public final class Submission {
  /** Slurm's default {@code MaxArraySize} allows no higher index. */
  public static final int MOST_SHARDS = 1000;

  private static final int DEFAULT_SHARDS = 10;
  private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(1);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);
  private static final int MOST_ATTEMPTS = 30;

  private final Slurm slurm;
  private final Jobs jobs;
  private final JobFiles files;
  private final Cluster asked;
  private final RunRequest request;
  private final Consumer<String> warnings;

  private record Unfinished(int count, BitSet shards) {}

  public Submission(Slurm slurm, Jobs jobs, RunRequest request, Consumer<String> warnings) {
    this.slurm = slurm;
    this.jobs = jobs;
    this.files = new JobFiles(jobs.logs());
    this.asked = Cluster.askedFor(jobs.resources().extra(), System.getenv());
    this.request = request;
    this.warnings = warnings;
  }

  /** Shows the commands and scripts of a submission, and changes nothing. */
  public String describe(Optional<Integer> shards) throws IOException {
    RunFolder folder = new RunFolder(request.folder());
    Workload workload = Workload.of(request);
    for (Path shard : folder.shards()) {
      try (RunStore store = RunStore.open(shard)) {
        workload.coverage().add(store);
      }
    }
    Unfinished unfinished = unfinished(workload, shards.or(folder::submitted));
    if (unfinished.shards().isEmpty()) {
      return "Every shard is finished, so nothing would be submitted.\n";
    }
    List<String> array = jobs.arrayOptions(Ranges.all(unfinished.shards()), List.of());
    return show(array, files.shardScript(), jobs.shardScript(unfinished.count()))
        + show(jobs.mergeOptions(List.of("ARRAY")), files.mergeScript(), jobs.mergeScript());
  }

  /**
   * Submits each shard that is neither finished nor in the queue, and a merge job after them.
   *
   * @param shards how many to cut the run into; by default, as many as the last time
   * @return what was submitted, or nothing if the run is finished
   */
  public Optional<String> submit(Optional<Integer> shards)
      throws IOException, InterruptedException {
    Optional<Integer> before = new RunFolder(request.folder()).submitted();
    // The queue is read before the stores, so a task that ends in between is in one of the two.
    List<Slurm.Queued> active = before.isPresent() ? activeTasks() : List.of();
    if (!active.isEmpty() && shards.isPresent() && !shards.equals(before)) {
      throw new InputException(
          request.folder().toString(),
          "tasks of its %s shards are still in the queue. Cancel job %s, or leave --shards out."
              .formatted(before.orElseThrow(), active.get(0).job()));
    }
    if (!active.isEmpty() && !asked.allows(lastCluster())) {
      throw new InputException(
          request.folder().toString(),
          "its tasks are still in the queue of %s. Cancel job %s there, or leave --clusters out."
              .formatted(lastCluster(), active.get(0).job()));
    }
    Unfinished unfinished;
    try (StoredRun run = StoredRun.open(request)) {
      unfinished = unfinished(run.workload(), shards.or(() -> before));
      files.writeScripts(jobs.shardScript(unfinished.count()), jobs.mergeScript());
      RunFolder.noteSubmitted(run.store(), unfinished.count());
    }
    return unfinished.shards().isEmpty()
        ? Optional.empty()
        : Optional.of(queue(unfinished, active));
  }

  /** Waits until none of the run's jobs is in the queue, which says nothing of how they ended. */
  public void await() throws IOException, InterruptedException {
    Instant start = Instant.now();
    int failures = 0;
    while (true) {
      try {
        if (slurm.queue(lastCluster(), jobs.arrayName(), jobs.mergeName()).isEmpty()) {
          return;
        }
        failures = 0;
      } catch (IOException e) {
        // A busy controller drops a request now and then.
        if (++failures == MOST_ATTEMPTS) {
          throw e;
        }
      }
      long pause = Duration.between(start, Instant.now()).dividedBy(20).toMillis();
      Thread.sleep(Math.max(SHORTEST_PAUSE.toMillis(), Math.min(LONGEST_PAUSE.toMillis(), pause)));
    }
  }

  private Unfinished unfinished(Workload workload, Optional<Integer> shards) {
    int count = shards.orElse((int) Math.min(DEFAULT_SHARDS, workload.total()));
    Coverage coverage = workload.coverage();
    return new Unfinished(count, coverage.shardsOf(coverage.missing(request.retryErrors()), count));
  }

  private String queue(Unfinished unfinished, List<Slurm.Queued> active)
      throws IOException, InterruptedException {
    BitSet queued = new BitSet();
    Set<String> arrays = new TreeSet<>();
    for (Slurm.Queued task : active) {
      queued.set(task.index());
      arrays.add(task.job());
    }
    BitSet fresh = (BitSet) unfinished.shards().clone();
    fresh.andNot(queued);
    String of = " of " + unfinished.count();
    String summary =
        queued.isEmpty() ? "" : "Shards " + Ranges.all(queued) + of + " are still in the queue\n";
    // A job can wait only for jobs of its own cluster.
    Cluster cluster = active.isEmpty() ? asked : lastCluster();
    files.note(cluster);
    if (!fresh.isEmpty()) {
      Slurm.Accepted array =
          slurm.submit(cluster, jobs.arrayOptions(Ranges.all(fresh), arrays), files.shardScript());
      cluster = array.cluster();
      files.note(cluster);
      arrays.add(array.job());
      summary += "Submitted shards " + Ranges.all(fresh) + of + " as job " + array.job() + "\n";
    } else if (!slurm.queue(cluster, jobs.mergeName()).isEmpty()) {
      return summary;
    }
    try {
      String merge = slurm.submit(cluster, jobs.mergeOptions(arrays), files.mergeScript()).job();
      return summary + "Submitted the merge as job " + merge + "\n";
    } catch (IOException e) {
      throw new IOException(
          "the shards are queued as job %s, but the merge job is not: %s\nSubmit again to add it."
              .formatted(String.join(", ", arrays), e.getMessage()),
          e);
    }
  }

  /** Lets tasks that were just cancelled leave first, as they still hold their folders. */
  private List<Slurm.Queued> activeTasks() throws InterruptedException {
    try {
      List<Slurm.Queued> tasks = slurm.queue(lastCluster(), jobs.arrayName());
      for (int i = 0; i < MOST_ATTEMPTS && tasks.stream().anyMatch(Slurm.Queued::ending); i++) {
        Thread.sleep(SHORTEST_PAUSE.toMillis());
        tasks = slurm.queue(lastCluster(), jobs.arrayName());
      }
      return tasks;
    } catch (IOException e) {
      warnings.accept(
          "every unfinished shard is submitted, queued or not, because " + e.getMessage());
      return List.of();
    }
  }

  private Cluster lastCluster() {
    return files.cluster().orElse(asked);
  }

  private static String show(List<String> options, Path script, String text) {
    return "\n" + Shell.words(Slurm.sbatch(options, script)) + "\n" + text.indent(2);
  }
}
