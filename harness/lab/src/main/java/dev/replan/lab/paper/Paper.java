package dev.replan.lab.paper;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.ExperimentReader;
import dev.replan.lab.experiment.WorldClass;
import java.util.List;

/** The paper's experiment, whole or cut down. */
public final class Paper {
  private static final List<String> QUICK_CLASSES = List.of("small", "medium");

  private Paper() {}

  public static Experiment experiment(Catalog catalog) {
    return new ExperimentReader(catalog).preset("paper");
  }

  /** Returns one repeat of the small and medium classes. */
  public static Experiment quick(Catalog catalog) {
    return only(experiment(catalog), QUICK_CLASSES).withName("paper-quick").withRepeats(1);
  }

  /** Keeps the classes that a command line names. */
  public static Experiment only(Experiment experiment, List<String> classes) {
    List<String> known = experiment.classes().stream().map(WorldClass::name).toList();
    for (String name : classes) {
      if (!known.contains(name)) {
        throw new InputException(Names.unknown("class", name, known));
      }
    }
    return experiment.withClasses(
        experiment.classes().stream().filter(worlds -> classes.contains(worlds.name())).toList());
  }
}
