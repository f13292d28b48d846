package dev.replan.lab.study;

import dev.replan.config.FilePatterns;
import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.config.YamlFiles;
import dev.replan.config.YamlText;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.ExperimentReader;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.planning.Plan;
import dev.replan.worlds.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes the study and the suite from a folder of tasks. */
public final class StudyDesigns {
  /** The family of tasks in which only the meddler is random. */
  public static final String MEDDLED = "meddled";

  private static final String CHANCE = "chance";
  private static final String CHANGING = "changing";
  private static final String COMPETITION_FOLDER = "downward-benchmarks/";

  /** The paper allows five times the undisturbed time, and an action takes a second. */
  private static final int SECONDS_A_STEP = 5;

  /** With chance the shortest plan may be one reckless step, where a safe one takes many. */
  private static final int SHORTEST_TIMEOUT = 50;

  private final Catalog catalog;
  private final Path tasks;

  public StudyDesigns(Catalog catalog, Path tasks) {
    if (!Files.isDirectory(tasks)) {
      throw new InputException(
          tasks.toString(),
          Files.exists(tasks) ? "this is a file, but a study needs a folder" : "no such folder");
    }
    this.catalog = catalog;
    this.tasks = tasks;
  }

  /** Returns the study of every task below the folder, and names each that it must leave out. */
  public Study ofFolder(Consumer<String> warnings) {
    Experiment experiment =
        read("study", tasks, List.of(Map.of("pddl", tasks.toAbsolutePath() + "", "meddler", true)));
    List<WorldClass> classes = new ArrayList<>();
    for (WorldClass domain : experiment.classes()) {
      for (World world : domain.worlds()) {
        String name = domain.name() + "/" + world.name();
        Optional<Plan> plan = CalmWorld.plan(world);
        if (plan.filter(found -> found.length() > 0).isPresent()) {
          int timeout = Math.max(SHORTEST_TIMEOUT, SECONDS_A_STEP * plan.get().length());
          classes.add(new WorldClass(name, List.of(world), OptionalDouble.of(timeout), Map.of()));
        } else {
          warnings.accept(
              "task %s is left out, as %s"
                  .formatted(
                      Names.quote(name),
                      plan.isEmpty()
                          ? "goap finds no plan for it"
                          : "its goal holds at the start"));
        }
      }
    }
    if (classes.isEmpty()) {
      throw new InputException(tasks.toString(), "no task is left to study");
    }
    return study(experiment.withClasses(classes));
  }

  /** Returns the study of the tasks that the findings report. */
  public Study published() {
    return study(read("study", tasks, listed("")));
  }

  /** Takes the folder of Replan's own domains. */
  public Study suite(Path domains) {
    listed("");
    return new Study(
        "suite",
        List.of(
            suitePart("chance", tasks, CHANCE, true),
            suitePart("perestroika", tasks, CHANCE, true),
            suitePart("outside-the-band", tasks, CHANCE, false),
            suitePart("blocks", domains, CHANGING, true),
            suitePart("deliveries", domains, CHANGING, true),
            suitePart("keys", domains, CHANGING, true),
            part(read("suite/meddled", tasks, listed(COMPETITION_FOLDER)), any -> MEDDLED, true)));
  }

  /** Returns the domain of a class, or of a map of the joined episodes. */
  public static String domainOf(String task) {
    return task.split("/", -1)[0];
  }

  private Study.Part suitePart(String name, Path folder, String family, boolean counts) {
    return part(read("suite/" + name, folder, List.of()), any -> family, counts);
  }

  private static Study study(Experiment experiment) {
    return new Study("study", List.of(part(experiment, StudyDesigns::familyOf, true)));
  }

  private static Study.Part part(
      Experiment experiment, Function<WorldClass, String> family, boolean counts) {
    return new Study.Part(
        experiment,
        experiment.classes().stream().collect(Collectors.toMap(WorldClass::name, family)),
        counts);
  }

  private static String familyOf(WorldClass task) {
    World world = task.worlds().get(0);
    boolean hasEvents = world.odds().filter(odds -> !odds.events().isEmpty()).isPresent();
    return hasEvents || !world.asPlanned().equals(world) ? CHANCE : MEDDLED;
  }

  /** Returns an entry of {@code worlds:} for each listed task whose path starts so. */
  private List<Map<String, Object>> listed(String prefix) {
    Map<String, Setting> timeouts = YamlFiles.parse(text("tasks"), "tasks", tasks).entries();
    List<String> missing =
        timeouts.keySet().stream().filter(task -> !Files.exists(tasks.resolve(task))).toList();
    if (!missing.isEmpty()) {
      throw new InputException(
          tasks.toString(),
          "%d of the %d published tasks %s missing, such as %s. docs/when-planning-pays.md says where to get them"
              .formatted(
                  missing.size(),
                  timeouts.size(),
                  missing.size() == 1 ? "is" : "are",
                  missing.get(0)));
    }
    return timeouts.entrySet().stream()
        .filter(task -> task.getKey().startsWith(prefix))
        .map(task -> entry(task.getKey(), task.getValue().text()))
        .toList();
  }

  private static Map<String, Object> entry(String task, String timeout) {
    Path file = Path.of(task);
    String name = file.getName(1) + "/" + FilePatterns.stem(file);
    return Map.of("class", name, "pddl", task, "meddler", true, "timeout", timeout);
  }

  /** Reads a design whose paths start at a folder. One without worlds is given them. */
  private Experiment read(String design, Path folder, List<Map<String, Object>> worlds) {
    String text = text(design) + (worlds.isEmpty() ? "" : "worlds: " + YamlText.line(worlds));
    return new ExperimentReader(catalog)
        .read(YamlFiles.parse(text, design, folder), design.replace("suite/", ""));
  }

  private static String text(String name) {
    return TextFiles.resource(StudyDesigns.class, name + ".yaml");
  }
}
