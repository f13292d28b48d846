package dev.replan.lab.batch;

import dev.replan.config.OutsidePlanner;
import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.util.Map;
import java.util.Optional;

/**
 * The built-in search, posing as a program with a checksum. With a reason, it fails on all but the
 * try-out.
 */
public record Borrowed(String checksum, String failure) implements OutsidePlanner {
  @Override
  public String name() {
    return "borrowed";
  }

  @Override
  public Solver prepare(Task task) {
    return failure.isEmpty() || task.name().equals("vault")
        ? Study.SMALL.catalog().planners().get("goap").prepare(task)
        : (from, budget) -> new Answer.Failed(failure, Effort.NONE);
  }

  @Override
  public Optional<String> missing() {
    return Optional.empty();
  }

  @Override
  public String command() {
    return "borrowed {domain} {problem}";
  }

  @Override
  public Map<String, String> checksums() {
    return Map.of("borrowed", checksum);
  }
}
