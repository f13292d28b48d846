package dev.replan.cli;

import dev.replan.config.Quantities;
import dev.replan.pddl.plan.NumberedPlans;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.solve.Result;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes and announces each plan of {@code solve --anytime}. */
final class AnytimeProgress {
  private final NumberedPlans files;
  private final PrintWriter err;
  private final long start = System.nanoTime();
  private Result.@Nullable Solved best;
  private @Nullable IOException fault;
  private boolean proved;

  AnytimeProgress(NumberedPlans files, PrintWriter err) {
    this.files = files;
    this.err = err;
  }

  /** A file that cannot be written ends the search, and {@link #finish} says why. */
  synchronized void offer(Result.Solved plan) {
    if (best != null && plan.cost() == best.cost()) {
      return;
    }
    try {
      Path file = files.write(PlanFile.format(plan.steps(), plan.cost()));
      best = plan;
      double seconds = (double) (System.nanoTime() - start) / 1e9;
      err.printf(
          Locale.ROOT, "%s: cost %s after %.2f s%n", file, Quantities.plain(plan.cost()), seconds);
    } catch (IOException e) {
      fault = e;
      throw new UncheckedIOException(e);
    }
  }

  synchronized void prove() {
    proved = true;
  }

  /** Returns the search's result, or its best plan if it then ran into a limit. */
  synchronized Result finish(Result result) throws IOException {
    if (result instanceof Result.Solved last) {
      offer(last);
    }
    if (fault != null) {
      throw fault;
    }
    if (best == null || !(result instanceof Result.Solved || result instanceof Result.GaveUp)) {
      return result;
    }
    err.println(proved ? "no plan is cheaper" : "a cheaper plan may exist");
    return result instanceof Result.Solved ? result : best;
  }
}
