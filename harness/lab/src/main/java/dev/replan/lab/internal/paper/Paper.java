package dev.replan.lab.internal.paper;

import dev.replan.lab.internal.catalog.Catalog;
import dev.replan.lab.internal.experiment.Experiment;
import dev.replan.lab.internal.experiment.ExperimentReader;
import java.util.Set;

/** The paper's experiment, whole or cut down. */
public final class Paper {
  private static final Set<String> QUICK_CLASSES = Set.of("small", "medium");

  private Paper() {}

  public static Experiment experiment(Catalog catalog) {
    return new ExperimentReader(catalog).preset("paper");
  }

  /** Returns one repeat of the small and medium classes. */
  public static Experiment quick(Catalog catalog) {
    Experiment whole = experiment(catalog);
    return whole
        .withName("paper-quick")
        .withRepeats(1)
        .withClasses(
            whole.classes().stream().filter(c -> QUICK_CLASSES.contains(c.name())).toList());
  }
}
