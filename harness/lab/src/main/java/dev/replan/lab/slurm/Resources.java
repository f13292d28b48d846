package dev.replan.lab.slurm;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What each job asks of Slurm.
 *
 * @param time as sbatch reads it
 * @param bytes the memory of a job
 * @param cores of each shard's job, which runs as many episodes at a time
 * @param mostRunning how many tasks may run at one time
 * @param extra further words for sbatch
 */
public record Resources(
    Optional<String> partition,
    Optional<String> time,
    Optional<Long> bytes,
    int cores,
    Optional<Integer> mostRunning,
    List<String> extra) {
  private static final Pattern SLURM_TIME = Pattern.compile("(\\d+-)?\\d+(:\\d+){0,2}");
  private static final Pattern OURS =
      Pattern.compile("(-[aJWD].*|--(array|job-name|wait|wrap|chdir)(=.*)?)");

  public Resources {
    if (mostRunning.filter(most -> most < 1).isPresent()) {
      throw new InputException("--max-running must be at least 1, but is " + mostRunning.get());
    }
    if (!extra.isEmpty() && !extra.get(0).startsWith("-")) {
      throw new InputException(
          "expected an option for sbatch, such as --account=lab, but found "
              + Names.quote(extra.get(0)));
    }
    for (String word : extra) {
      if (OURS.matcher(word).matches()) {
        throw new InputException(
            Names.quote(word)
                + " cannot be passed to sbatch, because 'replan submit' decides that"
                + (word.contains("%")
                    ? ". --max-running N caps the tasks that run at one time"
                    : ""));
      }
    }
  }

  /** Turns a time limit into Slurm's form, unless it is in that form already. */
  public static String time(String text) {
    if (SLURM_TIME.matcher(text).matches()) {
      return text;
    }
    return Long.toString(Math.max(1, (long) Math.ceil(Quantities.seconds(text) / 60)));
  }

  /** Returns the options that the shards and the merge job share. */
  List<String> options() {
    List<String> options = new ArrayList<>();
    partition.ifPresent(name -> options.add("--partition=" + name));
    time.ifPresent(limit -> options.add("--time=" + limit));
    megabytes().ifPresent(memory -> options.add("--mem=" + memory + "M"));
    options.addAll(extra);
    return options;
  }

  boolean extraSetsMemory() {
    return extra.stream().anyMatch(word -> word.matches("--mem(-per-.pu)?(=.*)?"));
  }

  Optional<Long> megabytes() {
    return bytes.map(memory -> Math.max(1, memory >> 20));
  }
}
