package dev.replan.lab.slurm;

import dev.replan.config.Names;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Slurm's commands. Only sbatch and squeue are used, as a cluster may run without accounting. */
public final class Slurm {
  private static final Pattern JOB_ID =
      Pattern.compile("(?m)^(?:Submitted batch job )?(\\d+)(?:(?:;| on cluster )(\\S+))?\\s*$");
  private static final Pattern QUEUED = Pattern.compile("\\s*(\\d+) (\\S+) ([A-Z_]+)\\s*");

  /** Runs a command and returns its output. */
  public interface Runner {
    String run(List<String> command) throws IOException, InterruptedException;
  }

  /**
   * A job, or one task of an array, that is waiting or running.
   *
   * @param index in its array, or 0
   * @param ending whether it has been stopped and is about to leave
   */
  record Queued(String job, int index, boolean ending) {}

  /** A job that sbatch has accepted. */
  record Accepted(String job, Cluster cluster) {}

  private final Runner runner;

  public Slurm(Runner runner) {
    this.runner = runner;
  }

  /** Returns the Slurm whose commands are on the PATH. */
  public static Slurm local() {
    return new Slurm(Slurm::execute);
  }

  static List<String> sbatch(List<String> options, Path script) {
    List<String> command = new ArrayList<>(List.of("sbatch", "--parsable"));
    command.addAll(options);
    command.add(script.toString());
    return command;
  }

  Accepted submit(Cluster cluster, List<String> options, Path script)
      throws IOException, InterruptedException {
    String output = runner.run(sbatch(cluster.after(options), script));
    Matcher id = JOB_ID.matcher(output);
    if (!id.find()) {
      throw new IOException("sbatch gave no job id, but said " + Names.quote(output.strip()));
    }
    return new Accepted(id.group(1), id.group(2) == null ? cluster : new Cluster(id.group(2)));
  }

  List<Queued> queue(Cluster cluster, String... names) throws IOException, InterruptedException {
    String only = "--name=" + String.join(",", names);
    return runner
        .run(
            cluster.after(
                List.of("squeue", "--noheader", "--all", "--array", only, "--format=%F %K %T")))
        .lines()
        .map(QUEUED::matcher)
        .filter(Matcher::matches)
        .map(
            line ->
                new Queued(
                    line.group(1),
                    line.group(2).matches("\\d{1,9}") ? Integer.parseInt(line.group(2)) : 0,
                    line.group(3).equals("COMPLETING")))
        .toList();
  }

  /** A user's defaults must not hide jobs from squeue, or change what a submission decides. */
  static boolean overridesOurs(String variable) {
    return variable.matches("SQUEUE_.*|SBATCH_(ARRAY_INX|WAIT)|(SBATCH|SLURM)_CLUSTERS");
  }

  private static String execute(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().keySet().removeIf(Slurm::overridesOurs);
    Process process;
    try {
      process = builder.start();
    } catch (IOException e) {
      throw new IOException(
          command.get(0)
              + " was not found. Submit from a machine that has Slurm's commands on its"
              + " PATH, or use 'replan run --shard K/N' with another scheduler.",
          e);
    }
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command.get(0) + " failed: " + output.strip());
    }
    return output;
  }
}
